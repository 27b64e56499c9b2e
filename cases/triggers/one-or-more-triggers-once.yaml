id: one-or-more-triggers-once
title: Two simultaneous deaths trigger a one-or-more ability once
why: The ability looks for the group, which occurs a single time.
rules: [603.2c]
editions: {from: 2000}
players:
  alice: {battlefield: [Vengeful Townsfolk, Grizzly Bears, Gray Ogre, 2 Mountain], hand: [Pyroclasm]}
  bob: {}
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  objects:
    Vengeful Townsfolk: {counters: {+1/+1: 1}}
    Grizzly Bears: {zone: graveyard}
    Gray Ogre: {zone: graveyard}
