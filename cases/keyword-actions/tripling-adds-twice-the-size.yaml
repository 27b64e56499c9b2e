id: tripling-adds-twice-the-size
title: Tripling a creature's size is a bonus of twice that size
why: >-
  The 3/3 gets +6/+6, which still applies after it has become a 1/1.
rules: [701.11a, 701.11b]
editions: {from: 2026}
players:
  alice: {battlefield: [Hill Giant, 8 Forest, 2 Island], hand: [Tifa's Limit Break, Turn to Frog]}
  bob: {}
script:
  - {cast: Tifa's Limit Break, modes: [3], targets: [Hill Giant], pay: [8 Forest]}
  - resolve: all
  - expect: {objects: {Hill Giant: {pt: 9/9}}}
  - {cast: Turn to Frog, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 7/7}}
