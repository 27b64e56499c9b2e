id: x-is-chosen-for-a-morph-cost
title: The X of a morph cost is chosen as the creature is turned face up
why: >-
  Two more lands pay for an X of 2, which makes two Goblins.
rules: [107.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [8 Mountain]
    hand: [Warbreak Trumpeter]
  bob: {}
script:
  - cast: Warbreak Trumpeter
    costs: [morph]
  - resolve: all
  - turn_face_up: Warbreak Trumpeter
    x: 2
  - resolve: all
expect:
  count: [{token: true, is: 2}, {name: Mountain, tapped: true, is: 8}]
