id: fabricate-twice-chooses-twice
title: Two instances of fabricate are chosen for separately
why: One gives a counter and the other a Servo.
rules: [702.123b]
editions: {from: 2026}
cards:
  - {name: Busy Smith, cost: "{W}", type: Creature - Dwarf, pt: 1/1, text: "Fabricate 1, fabricate 1"}
players:
  alice: {battlefield: [Plains], hand: [Busy Smith]}
  bob: {}
script:
  - cast: Busy Smith
  - {resolve: all, choices: [{may: true}, {may: false}]}
expect:
  count: [{name: Servo, is: 1}]
  objects: {Busy Smith: {counters: {+1/+1: 1}}}
