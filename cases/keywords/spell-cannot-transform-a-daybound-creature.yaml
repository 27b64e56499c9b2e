id: spell-cannot-transform-a-daybound-creature
title: Waxing Moon does not transform a daybound creature
why: Only nightfall turns it over. The rest of the spell works.
rules: [702.145b]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian, 2 Forest], hand: [Waxing Moon]}
  bob: {}
script:
  - {cast: Waxing Moon, targets: [Tavern Ruffian]}
  - resolve: all
expect:
  objects: {Tavern Ruffian: {pt: 2/5, has: [trample]}}
