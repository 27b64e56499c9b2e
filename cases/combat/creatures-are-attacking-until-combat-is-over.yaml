id: creatures-are-attacking-until-combat-is-over
title: Sandstorm hits an attacker in the end of combat step, and nothing in the main phase after it
why: Creatures stay attacking and blocking through that step, and leave combat as it ends.
rules: [511.3, 511.1, 508.1k, 509.1g]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Horned Turtle, 2 Forest], hand: [2 Sandstorm]}
script:
  - attack: [Hill Giant]
  - block: {Horned Turtle: Hill Giant}
  - advance: end_combat
  - cast: Sandstorm
  - resolve: all
  - expect: {objects: {Hill Giant: {attacking: true, damage: 2}, Horned Turtle: {blocking: true}}}
  - advance: main2
  - cast: Sandstorm
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, attacking: false, damage: 2}, Horned Turtle: {blocking: false}}
