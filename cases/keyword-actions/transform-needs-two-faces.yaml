id: transform-needs-two-faces
title: An effect transforms a double-faced permanent, and leaves any other as it is
why: >-
  Both are Humans, but only the Smith has another face. Turning it over is not turning it face up, so the
  Walker does not untap it.
rules: [701.27a, 701.27b, 701.27c]
editions: {from: 2026}
cards:
  - name: Night Smith // Forge Horror
    layout: transform
    faces:
      - {name: Night Smith, cost: "{2}", type: Creature - Human, pt: 1/1}
      - {name: Forge Horror, type: Creature - Horror, pt: 4/4}
players:
  alice: {battlefield: [{card: Night Smith, tapped: true}, Elite Vanguard, Pine Walker, 2 Forest], hand: [Moonmist]}
  bob: {}
script:
  - cast: Moonmist
  - resolve: all
expect:
  objects: {Night Smith: {pt: 4/4, tapped: true}, Elite Vanguard: {pt: 2/1, face_up: true}}
