id: tiered-charges-for-one-mode
title: Tiered takes one mode, and adds its cost
why: Three lands are too few for the third mode, and two modes cannot be chosen. The second deals 2.
rules: [702.183a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Fire Magic]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Fire Magic, modes: [3], illegal: true}
  - {cast: Fire Magic, modes: [1, 2], illegal: true}
  - {cast: Fire Magic, modes: [2]}
  - resolve: all
expect:
  objects: {Hill Giant: {damage: 2}, Mountain: {tapped: true}}
