id: cloak-has-ward-until-turned-up
title: A cloaked card has ward until it is turned up for its mana cost
why: >-
  Bob cannot pay two more for his first Shock, so it is countered. Face up, the Giant has no ward against the
  second.
rules: [701.58a, 701.58b]
editions: {from: 2026}
players:
  alice: {battlefield: [Ransom Note, 6 Mountain], library: [Hill Giant]}
  bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {activate: Ransom Note, modes: [1]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
    choices: [{may: false, optional: true}]
  - expect: {objects: {Hill Giant: {face_up: false, pt: 2/2, damage: 0}, Ransom Note: {zone: graveyard}}}
  - turn_face_up: Hill Giant
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 3/3, damage: 2}}
