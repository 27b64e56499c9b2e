id: creature-entering-without-abilities-does-not-trigger
title: A creature entering under Humility does not get its enters trigger
why: It is never on the battlefield with the ability, and that is where the game looks.
rules: [603.6b, 603.10]
examples: [603.6b/1]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Plains], hand: [Venerable Monk]}
  bob: {battlefield: [Humility]}
script:
  - cast: Venerable Monk
  - resolve: top
expect:
  stack: []
  objects: {Venerable Monk: {zone: battlefield, pt: 1/1}}
