id: one-point-can-be-assigned-as-though-unblocked
title: Thorn Elemental shrunk to 1 power may still send that past its blocker
why: The choice is there whenever it has any damage to assign.
rules: [510.1a, 510.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Thorn Elemental, counters: {-1/-1: 6}}]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Thorn Elemental]
  - block: {Wall of Stone: Thorn Elemental}
  - advance: end_combat
    choices: [{may: true}]
expect:
  objects: {Wall of Stone: {damage: 0}}
  players: {bob: {life: 19}}
