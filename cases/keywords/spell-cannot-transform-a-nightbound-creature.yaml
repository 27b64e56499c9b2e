id: spell-cannot-transform-a-nightbound-creature
title: Waxing Moon does not transform a nightbound creature
why: Only daybreak turns it back. The rest of the spell works.
rules: [702.145e]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Tavern Ruffian, 2 Forest], hand: [Waxing Moon]}
  bob: {}
script:
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {pt: 6/5}}}
  - {cast: Waxing Moon, targets: [Tavern Ruffian]}
  - resolve: all
expect:
  objects: {Tavern Ruffian: {pt: 6/5, has: [trample]}}
