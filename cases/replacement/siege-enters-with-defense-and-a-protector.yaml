id: siege-enters-with-defense-and-a-protector
title: A Siege that is cast enters with its defense counters, protected by the opponent
why: Both the counters and the choice of a protector are part of entering.
rules: [310.4b, 310.11a, 614.1c, 310.8, 310.2]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [{card: Invasion of Dominaria, as: siege}]}
  bob: {}
script:
  - cast: siege
  - resolve: top
expect:
  objects: {siege: {zone: battlefield, counters: {defense: 5}, protector: bob}}
