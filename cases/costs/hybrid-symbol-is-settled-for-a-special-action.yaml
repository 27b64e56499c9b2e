id: hybrid-symbol-is-settled-for-a-special-action
title: A hybrid disguise cost may be paid with its white half
why: >-
  The payer picks a half as they turn it face up.
rules: [118.13c]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Plains, 3 Island]
    hand: [Dog Walker]
  bob: {}
script:
  - cast: Dog Walker
    costs: [disguise]
    pay: [3 Island]
  - resolve: all
  - turn_face_up: Dog Walker
    pay: [2 Plains]
expect:
  objects: {Dog Walker: {face_up: true}}
