id: unused-prevention-shield-expires
title: A shield from Mending Hands is gone in the next turn
why: The spell can be cast with no damage in sight, and what is left of it ends with the turn.
rules: [615.3]
editions: {from: 2000}
players:
  alice:
    battlefield: [Plains]
    hand: [Mending Hands]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Mending Hands
    targets: [alice]
  - resolve: all
  - advance: upkeep
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 18}}
