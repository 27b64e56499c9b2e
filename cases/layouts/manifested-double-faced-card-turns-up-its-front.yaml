id: manifested-double-faced-card-turns-up-its-front
title: A double-faced card can be manifested, and turns up with its front face
why: Face down it is a 2/2 like any other.
rules: [712.15, 712.15a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains, 2 Mountain], hand: [Soul Summons], library: [Village Ironsmith, Plains]}
  bob: {}
script:
  - {cast: Soul Summons, pay: [2 Plains]}
  - resolve: all
  - expect: {objects: {Village Ironsmith: {zone: battlefield, face_up: false, pt: 2/2}}}
  - turn_face_up: Village Ironsmith
expect:
  objects: {Village Ironsmith: {face_up: true, pt: 1/1}}
