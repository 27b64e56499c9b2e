id: banding-blocker-overrides-the-assignment-order
title: With a banding blocker, the defender can skip the first creature in the attacker's damage assignment order
why: The Hero is first in the order and gets nothing, which the attacking player could not have done.
rules: [702.21j]
editions: {from: 2014, until: 2019}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Benalish Hero, Wall of Stone]}
script:
  - attack: [Hill Giant]
  - block: {Benalish Hero: Hill Giant, Wall of Stone: Hill Giant}
  - advance: end_combat
    choices: [{assign: {Wall of Stone: 3}, source: Hill Giant, by: bob}]
expect:
  objects: {Benalish Hero: {damage: 0}, Wall of Stone: {damage: 3}, Hill Giant: {damage: 1}}
  players: {bob: {life: 20}}
