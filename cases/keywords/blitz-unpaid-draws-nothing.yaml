id: blitz-unpaid-draws-nothing
title: Cast for its mana cost, a creature with blitz has no haste and draws no card
why: It has those abilities only if the blitz cost was paid.
rules: [702.152a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Riveteers Decoy]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Riveteers Decoy
  - resolve: all
  - expect: {objects: {Riveteers Decoy: {lacks: [haste]}}}
  - {cast: Shock, targets: [Riveteers Decoy]}
  - resolve: all
expect:
  objects: {Riveteers Decoy: {zone: graveyard}}
  players: {alice: {hand: 0}}
