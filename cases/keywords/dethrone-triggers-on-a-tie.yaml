id: dethrone-triggers-on-a-tie
title: Dethrone triggers against a player who is tied for the most life
why: Both players have 20.
rules: [702.105a]
editions: {from: 2026}
players:
  alice: {battlefield: [Enraged Revolutionary]}
  bob: {}
script:
  - attack: [Enraged Revolutionary]
  - resolve: all
expect:
  objects: {Enraged Revolutionary: {counters: {+1/+1: 1}}}
