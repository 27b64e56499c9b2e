id: unpayable-cost-waived
title: A card without a mana cost can be cast without paying it
why: >-
  Cascade waives the cost that could not be paid.
rules: [118.6a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Lotus Bloom, Plains]
  bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {Lotus Bloom: {zone: battlefield}}
