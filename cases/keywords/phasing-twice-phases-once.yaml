id: phasing-twice-phases-once
title: A second instance of phasing does not undo the first
why: The creature phases out once, however often it has the ability.
rules: [702.26p]
editions: {from: 2026}
cards: [{name: Twice Faded, cost: "{U}", type: Creature - Spirit, pt: 1/1, text: "Phasing, phasing"}]
start: {step: end, active: bob}
players:
  alice: {battlefield: [Twice Faded]}
  bob: {}
script:
  - {advance: upkeep, turn: 1}
expect:
  objects: {Twice Faded: {phased_out: true}}
