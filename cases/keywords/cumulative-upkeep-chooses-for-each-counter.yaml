id: cumulative-upkeep-chooses-for-each-counter
title: A cumulative upkeep with a choice can be paid in mixed colours
why: "The third age counter makes three payments, each white or blue: two Plains and an Island do."
rules: [702.24a]
examples: [702.24a/1]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Jötun Owl Keeper, counters: {age: 2}}, 2 Plains, Island]}
  bob: {}
script:
  - {advance: draw, turn: 1, choices: [{may: true}]}
expect:
  objects: {Jötun Owl Keeper: {counters: {age: 3}}}
  count: [{controller: alice, tapped: true, zone: battlefield, is: 3}]
