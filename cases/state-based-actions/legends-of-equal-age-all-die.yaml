id: legends-of-equal-age-all-die
title: When two copies of a legend tie for oldest, every copy goes
why: No copy is the single oldest, so none stays, not even a third and younger one.
rules: [420.5e]
claims: [sbe.legend-tie]
tags: [position-only]
editions: {until: 2003}
players:
  alice:
    battlefield:
      - {card: Jasmine Boreal, as: hers, timestamp: 1}
      - {card: Jasmine Boreal, as: younger, timestamp: 2}
  bob: {battlefield: [{card: Jasmine Boreal, as: his, timestamp: 1}]}
expect:
  players: {alice: {graveyard: [hers, younger]}, bob: {graveyard: [his]}}
