id: increment-twice-triggers-twice
title: Two instances of increment each give a counter
why: Four mana is still the greater after the first counter.
rules: [702.191b]
editions: {from: 2026}
cards:
  - {name: Eager Scholar, cost: "{U}", type: Creature - Human, pt: 1/1, text: "Increment, increment"}
players:
  alice: {battlefield: [Eager Scholar, 4 Mountain], hand: [Hill Giant]}
  bob: {}
script:
  - cast: Hill Giant
  - resolve: all
expect:
  objects: {Eager Scholar: {counters: {+1/+1: 2}}}
