id: as-turned-face-up-is-part-of-turning
title: What happens as a permanent is turned face up comes before state-based actions
why: The 0/0 Hydra has its five counters at once.
rules: [708.11]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Forest], hand: [Hooded Hydra]}
  bob: {}
script:
  - {cast: Hooded Hydra, costs: [morph]}
  - resolve: all
  - turn_face_up: Hooded Hydra
expect:
  objects: {Hooded Hydra: {zone: battlefield, pt: 5/5}}
  stack: 0
