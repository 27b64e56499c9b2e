id: manifested-noncreature-stays-down
title: A manifested card that is no creature cannot be turned up for its mana cost
why: >-
  Of the two cards, the Ring is an artifact. Only the Bears can be paid for.
rules: [701.40b]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Tropical Island], hand: [Ethereal Ambush], library: [Sol Ring, Grizzly Bears]}
  bob: {}
script:
  - cast: Ethereal Ambush
  - resolve: all
  - {turn_face_up: Sol Ring, illegal: true}
  - turn_face_up: Grizzly Bears
expect:
  objects: {Sol Ring: {face_up: false, pt: 2/2}, Grizzly Bears: {face_up: true}}
