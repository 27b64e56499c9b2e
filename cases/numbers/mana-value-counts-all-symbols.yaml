id: mana-value-counts-all-symbols
title: Mana value adds generic and colored mana
why: >-
  Air Elemental costs three and two blue, so Reanimate costs 5 life.
rules: [202.3]
examples: [202.3/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Reanimate]
    graveyard: [Air Elemental]
  bob: {}
script:
  - cast: Reanimate
    targets: [Air Elemental]
  - resolve: all
expect:
  players: {alice: {life: 15}}
