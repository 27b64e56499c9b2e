id: manifested-instant-cannot-turn-face-up
title: A manifested instant stays face down when an effect would turn it up
why: >-
  Break Open only reveals the Shock. Nothing is turned face up, so the Walker does not trigger.
rules: [701.40g]
editions: {from: 2026}
players:
  alice: {battlefield: [Pine Walker, 2 Plains], hand: [Soul Summons], library: [Shock]}
  bob: {battlefield: [2 Mountain], hand: [Break Open]}
script:
  - cast: Soul Summons
  - resolve: all
  - {cast: Break Open, targets: [Shock]}
  - resolve: top
expect:
  objects: {Shock: {zone: battlefield, face_up: false, pt: 2/2}}
  stack: 0
