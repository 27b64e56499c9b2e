id: infect-with-wither-gives-the-counters-once
title: A creature with both infect and wither puts one counter per point
why: The two abilities describe the same result, and do not add up.
rules: [120.3d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Sickle Ripper, Swamp]
    hand: [Tainted Strike]
  bob: {battlefield: [Colossal Dreadmaw]}
script:
  - cast: Tainted Strike
    targets: [Sickle Ripper]
  - resolve: all
  - attack: [Sickle Ripper]
  - block: {Colossal Dreadmaw: Sickle Ripper}
  - advance: end_combat
expect:
  objects: {Colossal Dreadmaw: {pt: 3/3, counters: {-1/-1: 3}}, Sickle Ripper: {zone: graveyard}}
