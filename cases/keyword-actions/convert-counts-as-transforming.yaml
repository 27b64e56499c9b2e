id: convert-counts-as-transforming
title: Converting turns a permanent over once, and triggers as transforming does
why: >-
  Of two activations on the stack the second is ignored. The new face's ability triggers, and the Walker's, on
  being turned face up, does not.
rules: [701.28a, 701.28b, 701.28e, 701.27e]
editions: {from: 2026}
cards:
  - name: Folded Robot // Standing Robot
    layout: transform
    faces:
      - {name: Folded Robot, cost: "{2}", type: Artifact Creature - Robot, pt: 1/1, text: "{1}: Convert this creature."}
      - name: Standing Robot
        type: Artifact Creature - Robot
        pt: 4/4
        text: When this creature transforms into Standing Robot, you gain 3 life.
players:
  alice: {battlefield: [{card: Folded Robot, tapped: true}, Pine Walker, 2 Plains]}
  bob: {}
script:
  - activate: Folded Robot
  - activate: Folded Robot
  - resolve: all
expect:
  objects: {Folded Robot: {pt: 4/4, tapped: true}}
  players: {alice: {life: 23}}
