id: mana-value-of-phyrexian
title: A Phyrexian symbol adds one to mana value
why: >-
  Two generic and one Phyrexian symbol make 3.
rules: [202.3g]
examples: [202.3g/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Reanimate]
    graveyard: [Porcelain Legionnaire]
  bob: {}
script:
  - cast: Reanimate
    targets: [Porcelain Legionnaire]
  - resolve: all
expect:
  players: {alice: {life: 17}}
