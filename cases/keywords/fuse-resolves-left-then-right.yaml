id: fuse-resolves-left-then-right
title: A fused spell costs both halves and does the left one first
why: All five lands pay. The Centaur is there by the time Well counts creatures.
rules: [702.102a, 702.102c, 702.102d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Forest, Plains], hand: [Alive // Well]}
  bob: {}
script:
  - {cast: Alive // Well, costs: [fuse]}
  - resolve: all
expect:
  players: {alice: {life: 22}}
  count: [{name: Centaur, zone: battlefield, is: 1}, {zone: battlefield, tapped: true, is: 5}]
