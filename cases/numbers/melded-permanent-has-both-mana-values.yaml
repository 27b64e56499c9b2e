id: melded-permanent-has-both-mana-values
title: A melded permanent has the mana values of both front faces, and a copy of it has none
why: >-
  Two and five make seven, which Smother cannot target. The Clone's is 0.
rules: [202.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Graf Rats, Midnight Scavengers, 4 Island]
    hand: [Clone]
  bob:
    battlefield: [2 Swamp]
    hand: [Smother]
script:
  - advance: begin_combat
  - resolve: all
  - label: {host: {name: Chittering Host, zone: battlefield}}
  - advance: main2
  - cast: Clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [host], optional: true}]
  - cast: Smother
    targets: [host]
    illegal: true
  - cast: Smother
    targets: [Clone]
  - resolve: all
expect:
  others: any
  objects: {Clone: {zone: graveyard}}
