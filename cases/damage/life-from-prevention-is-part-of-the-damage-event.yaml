id: life-from-prevention-is-part-of-the-damage-event
title: Worship does not apply when Awe Strike gives back as much life as the other attacker takes
why: >-
  Losing five and gaining five are results of one event, which leaves the player at 2. That is not below 1,
  so Worship changes nothing.
rules: [120.4d]
examples: [120.4d/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Silverback Ape, Spined Wurm]
  bob:
    life: 2
    battlefield: [Worship, Wall of Wood, Plains]
    hand: [Awe Strike]
script:
  - attack: [Silverback Ape, Spined Wurm]
  - cast: Awe Strike
    targets: [Silverback Ape]
  - resolve: all
  - advance: end_combat
expect:
  players: {bob: {life: 2}}
