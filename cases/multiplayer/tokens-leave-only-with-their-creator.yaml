id: tokens-leave-only-with-their-creator
title: A Myr from Genesis Chamber stays when the Chamber's owner leaves the game
why: >-
  The player who created the token owns it, whoever controlled the ability.
rules: [800.4a, 111.2]
examples: [800.4a/4]
editions: {from: 2026}
players:
  alice:
    hand: [Ornithopter]
  bob:
    battlefield: [Genesis Chamber]
  carol: {}
script:
  - cast: Ornithopter
  - resolve: all
  - concede: bob
expect:
  objects: {Genesis Chamber: {zone: gone}}
  players: {alice: {battlefield: 2}, bob: {lost: true}}
