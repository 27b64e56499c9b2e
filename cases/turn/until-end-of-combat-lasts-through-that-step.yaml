id: until-end-of-combat-lasts-through-that-step
title: Jade Statue is still a creature in the end of combat step, and not after it
why: The effect runs until the combat phase is over, which is later than the start of its last step.
rules: [500.5, 500.5a]
editions: {from: 2003}
start: {step: begin_combat}
players:
  alice: {battlefield: [Jade Statue, 2 Plains]}
  bob: {}
script:
  - activate: Jade Statue
  - resolve: all
  - advance: end_combat
  - expect: {objects: {Jade Statue: {types: [Artifact, Creature], pt: 3/6}}}
  - advance: main2
expect:
  objects: {Jade Statue: {types: [Artifact]}}
