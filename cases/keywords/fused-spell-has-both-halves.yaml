id: fused-spell-has-both-halves
title: A fused spell has the mana value of both halves together
why: Far costs two and Away three, so only together are they a target for Disdainful Stroke.
rules: [702.102b, 709.4d]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, 3 Swamp], hand: [Far // Away]}
  bob: {battlefield: [2 Island, Hill Giant], hand: [Disdainful Stroke]}
script:
  - {cast: Far // Away, costs: [fuse], targets: [Hill Giant, bob]}
  - {cast: Disdainful Stroke, targets: [Far // Away]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield}, Far // Away: {zone: graveyard}}
