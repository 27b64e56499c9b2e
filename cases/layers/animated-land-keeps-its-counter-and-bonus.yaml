id: animated-land-keeps-its-counter-and-bonus
title: Mishra's Factory with a counter and +3/+3 is still 6/6 when animated again
why: >-
  In every edition the size given by animation goes beneath counters and bonuses, even those that are older.
rules: [613.4b, 613.4c]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Mishra's Factory, counters: {+1/+1: 1}}, Plains, Island, Forest]
    hand: [Giant Growth]
  bob: {}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Plains]
  - resolve: all
  - expect: {objects: {Mishra's Factory: {pt: 3/3, types: [Artifact, Creature, Land]}}}
  - cast: Giant Growth
    targets: [Mishra's Factory]
  - resolve: all
  - activate: Mishra's Factory
    ability: 2
    pay: [Island]
  - resolve: all
expect:
  objects: {Mishra's Factory: {pt: 6/6}}
