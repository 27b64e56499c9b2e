id: turning-face-up-uses-no-stack
title: A creature is turned face up in response and at once
why: >-
  It is a special action, so the Shock finds a 5/5.
rules: [116.2b, 116.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [8 Forest]
    hand: [Pine Walker]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Pine Walker
    costs: [morph]
  - resolve: all
  - cast: Shock
    targets: [Pine Walker]
  - turn_face_up: Pine Walker
  - expect: {objects: {Pine Walker: {face_up: true, pt: 5/5}}}
  - resolve: all
expect:
  objects: {Pine Walker: {damage: 2}}
