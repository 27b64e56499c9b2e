id: cloaked-instant-cannot-turn-face-up
title: A cloaked instant stays face down when an effect would turn it up
why: >-
  Bob pays for ward, but Break Open only reveals the Shock.
rules: [701.58g]
editions: {from: 2026}
players:
  alice: {battlefield: [Ransom Note, 2 Plains], library: [Shock]}
  bob: {battlefield: [4 Mountain], hand: [Break Open]}
script:
  - {activate: Ransom Note, modes: [1]}
  - resolve: all
  - {cast: Break Open, targets: [Shock]}
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {Shock: {zone: battlefield, face_up: false, pt: 2/2}, Ransom Note: {zone: graveyard}}
