id: oldest-of-three-legends-stays
title: Of three copies of a legend on two sides, only the oldest stays
why: The old rule covers all players at once and offers no choice.
rules: [420.5e]
claims: [sbe.legend-oldest]
tags: [position-only]
editions: {until: 2003}
players:
  alice: {battlefield: [{card: Jasmine Boreal, as: newest, timestamp: 3}]}
  bob:
    battlefield:
      - {card: Jasmine Boreal, as: middle, timestamp: 2}
      - {card: Jasmine Boreal, as: oldest, timestamp: 1}
expect:
  objects:
    oldest: {zone: battlefield}
    middle: {zone: graveyard}
    newest: {zone: graveyard}
