id: tie-among-younger-legends-spares-the-oldest
title: Two copies of a legend that entered together do not take an older one with them
why: Only a tie for first place removes them all.
rules: [420.5e]
claims: [sbe.legend-oldest]
tags: [position-only]
editions: {until: 2003}
players:
  alice:
    battlefield:
      - {card: Jasmine Boreal, as: hers, timestamp: 2}
      - {card: Jasmine Boreal, as: oldest, timestamp: 1}
  bob: {battlefield: [{card: Jasmine Boreal, as: his, timestamp: 2}]}
expect:
  objects: {oldest: {zone: battlefield}, hers: {zone: graveyard}, his: {zone: graveyard}}
