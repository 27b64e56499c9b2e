id: existing-effect-removes-an-entry-ability
title: Under Humility, Spike Feeder enters without counters
why: >-
  How a permanent enters is judged from what it will be on the battlefield, with the effects that are
  already there. It will have no abilities.
rules: [614.12]
editions: {from: 2019}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Spike Feeder]
  bob: {battlefield: [Humility]}
script:
  - cast: Spike Feeder
  - resolve: all
expect:
  objects: {Spike Feeder: {zone: battlefield, pt: 1/1, counters: {}}}
