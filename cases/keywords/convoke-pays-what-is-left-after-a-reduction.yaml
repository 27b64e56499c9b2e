id: convoke-pays-what-is-left-after-a-reduction
title: Convoke pays the total cost that a reduction has left
why: Heartless Summoning brings the Wurm to five mana, which two green creatures and three lands pay.
rules: [702.51b]
examples: [702.51b/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Heartless Summoning, 2 Grizzly Bears, 3 Swamp], hand: [Siege Wurm]}
  bob: {}
script:
  - {cast: Siege Wurm, costs: [convoke], pay: [2 Grizzly Bears, 3 Swamp]}
  - resolve: all
expect:
  objects: {Siege Wurm: {zone: battlefield}}
  count: [{name: Grizzly Bears, tapped: true, is: 2}]
