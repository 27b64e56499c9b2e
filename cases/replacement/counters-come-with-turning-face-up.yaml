id: counters-come-with-turning-face-up
title: Hooded Hydra gets its five counters as it turns face up
why: The counters are part of turning over, so the 0/0 is never without them.
rules: [614.1e]
editions: {from: 2014}
players:
  alice:
    battlefield: [8 Forest]
    hand: [{card: Hooded Hydra, as: hydra}]
  bob: {}
script:
  - cast: hydra
    costs: [morph]
  - resolve: all
  - turn_face_up: hydra
expect:
  objects: {hydra: {zone: battlefield, pt: 5/5, counters: {+1/+1: 5}}}
  stack: []
