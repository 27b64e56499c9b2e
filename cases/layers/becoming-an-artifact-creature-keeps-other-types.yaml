id: becoming-an-artifact-creature-keeps-other-types
title: Karn's Touch leaves Darksteel Citadel a land as it becomes an artifact creature
why: Becoming an "artifact creature" takes no card type away. The counter keeps the 0/0 alive.
rules: [205.1b, 613.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Island], hand: [Karn's Touch]}
  bob: {battlefield: [{card: Darksteel Citadel, counters: {+1/+1: 1}}]}
script:
  - {cast: Karn's Touch, targets: [Darksteel Citadel]}
  - resolve: top
expect:
  objects: {Darksteel Citadel: {pt: 1/1, types: [Artifact, Land, Creature]}}
