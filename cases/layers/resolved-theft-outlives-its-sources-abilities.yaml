id: resolved-theft-outlives-its-sources-abilities
title: Sower of Temptation keeps what it took after it loses its abilities
why: The theft came from a resolved trigger, and asks only that the Sower stay on the battlefield.
rules: [611.2a, 611.2b]
editions: {from: 2003}
players:
  alice:
    battlefield: [4 Island]
    hand: [Sower of Temptation]
  bob:
    battlefield: [Hill Giant, 2 Plains]
    hand: [Humble]
script:
  - cast: Sower of Temptation
  - resolve: all
    choices: [{targets: [Hill Giant]}]
  - cast: Humble
    targets: [Sower of Temptation]
  - resolve: all
expect:
  objects: {Sower of Temptation: {pt: 0/1, lacks: [flying]}, Hill Giant: {controller: alice}}
