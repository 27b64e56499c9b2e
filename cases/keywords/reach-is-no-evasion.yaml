id: reach-is-no-evasion
title: An attacking Giant Spider can be blocked from the ground
why: Reach matters only for what the creature itself can block.
rules: [702.17b]
editions: {from: 2014}
players:
  alice: {battlefield: [Giant Spider]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Giant Spider]
  - block: {Hill Giant: Giant Spider}
  - advance: end_combat
expect:
  objects: {Giant Spider: {damage: 3}}
  players: {bob: {life: 20}}
