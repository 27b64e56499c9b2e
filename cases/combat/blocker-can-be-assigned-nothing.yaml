id: blocker-can-be-assigned-nothing
title: An attacker gives one blocker all its damage and the other an explicit none
why: Any division among the blockers is allowed, and a share may be zero.
rules: [510.1c]
editions: {from: 2026}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Wall of Stone, Wall of Wood]}
script:
  - attack: [Craw Wurm]
  - block: {Wall of Wood: Craw Wurm, Wall of Stone: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Wall of Wood: 0, Wall of Stone: 6}}]
expect:
  objects: {Wall of Wood: {damage: 0}, Wall of Stone: {damage: 6}}
