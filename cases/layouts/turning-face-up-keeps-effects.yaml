id: turning-face-up-keeps-effects
title: A permanent that is turned face up keeps the effects on it
why: The 4/1 still gets +3/+3.
rules: [708.8]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Forest], hand: [Branchsnap Lorian, Giant Growth]}
  bob: {}
script:
  - {cast: Branchsnap Lorian, costs: [morph]}
  - resolve: all
  - {cast: Giant Growth, targets: [Branchsnap Lorian]}
  - resolve: all
  - turn_face_up: Branchsnap Lorian
expect:
  objects: {Branchsnap Lorian: {pt: 7/4}}
