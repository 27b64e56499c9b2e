id: morph-cost-sets-x-for-the-trigger
title: The X paid for a morph cost is the X of its trigger
why: The Bane is turned up with X as 2, so all creatures get -2/-2.
rules: [702.37f]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Swamp], hand: [Bane of the Living]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Bane of the Living, costs: [morph]}
  - resolve: all
  - {turn_face_up: Bane of the Living, x: 2}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 1/1}, Bane of the Living: {pt: 2/1}}
