id: madness-card-that-is-declined-goes-to-the-graveyard
title: A card that is not cast for madness goes to the graveyard
why: It does not stay in exile when Alice declines.
rules: [702.35a]
editions: {from: 2026}
players:
  alice: {battlefield: [Wild Mongrel, Mountain], hand: [Fiery Temper]}
  bob: {}
script:
  - {activate: Wild Mongrel, choices: [{pick: [Fiery Temper], optional: true}]}
  - {resolve: top, choices: [{may: false}]}
expect:
  objects: {Fiery Temper: {zone: graveyard}}
