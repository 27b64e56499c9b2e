id: mutagen
title: A Mutagen token puts a +1/+1 counter on a creature
why: >-
  It costs one mana and the token.
rules: [111.10v]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island]
    hand: [Crustacean Commando]
  bob: {}
script:
  - cast: Crustacean Commando
  - resolve: all
  - activate: {name: Mutagen}
    targets: [Crustacean Commando]
  - resolve: all
expect:
  objects: {Crustacean Commando: {counters: {+1/+1: 1}}}
  count: [{token: true, is: 0}]
