id: second-damage-step-gets-a-new-assignment
title: A trampler with double strike divides its damage differently in the two steps
why: >-
  Each damage step has an assignment of its own. The first blow wounds the blocker without killing it, and
  the second owes it only what is left.
rules: [510.4, 702.19b]
editions: {from: 2003}
players:
  alice: {battlefield: [War Mammoth, 2 Mountain], hand: [Double Cleave]}
  bob: {battlefield: [Horned Turtle]}
script:
  - attack: [War Mammoth]
  - block: {Horned Turtle: War Mammoth}
  - {cast: Double Cleave, targets: [War Mammoth]}
  - advance: first_strike_damage
    choices: [{assign: {Horned Turtle: 3}, source: War Mammoth, optional: true}]
  - advance: end_combat
    choices: [{assign: {Horned Turtle: 1, bob: 2}, source: War Mammoth}]
expect:
  objects: {Horned Turtle: {zone: graveyard}, War Mammoth: {damage: 1}}
  players: {bob: {life: 18}}
