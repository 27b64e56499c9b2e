id: cumulative-upkeep-twice-shares-the-age-counters
title: Two instances of cumulative upkeep count each other's age counters
why: The first trigger adds a counter and costs {1}. The second adds another and costs {2}.
rules: [702.24b]
examples: [702.24b/1]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Grizzly Bears, 4 Forest]}
  bob: {battlefield: [{card: Mana Chains, attached_to: Grizzly Bears, count: 2}]}
script:
  - {advance: draw, turn: 1, choices: [{may: true, times: 2}]}
expect:
  objects: {Grizzly Bears: {counters: {age: 2}}}
  count: [{name: Forest, tapped: true, is: 3}]
