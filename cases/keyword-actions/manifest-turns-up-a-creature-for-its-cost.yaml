id: manifest-turns-up-a-creature-for-its-cost
title: A manifested creature card is a nameless 2/2 until its mana cost is paid
why: >-
  It enters face down, with nothing of its own. Turning it up takes no stack.
rules: [701.40a, 701.40b]
editions: {from: 2026}
players:
  alice: {mana: WW, battlefield: [4 Mountain], hand: [Soul Summons], library: [Hill Giant]}
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - expect: {objects: {Hill Giant: {zone: battlefield, face_up: false, pt: 2/2, colors: [], subtypes: []}}}
  - turn_face_up: Hill Giant
expect:
  objects: {Hill Giant: {face_up: true, pt: 3/3}, Mountain: {tapped: true}}
  stack: 0
