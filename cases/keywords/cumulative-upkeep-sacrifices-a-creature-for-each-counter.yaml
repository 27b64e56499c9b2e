id: cumulative-upkeep-sacrifices-a-creature-for-each-counter
title: A cumulative upkeep of a sacrifice takes a different creature for each counter
why: With the second age counter, two creatures have to go for the Soulgorger to stay.
rules: [702.24a]
examples: [702.24a/2]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Grizzly Bears, Hill Giant]}
  bob: {}
script:
  - advance: draw
    turn: 1
    choices: [{may: true}, {pick: [Grizzly Bears, Hill Giant], refuse: [[Grizzly Bears]]}]
expect:
  players: {alice: {battlefield: [Phyrexian Soulgorger]}}
