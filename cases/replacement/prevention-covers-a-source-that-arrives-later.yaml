id: prevention-covers-a-source-that-arrives-later
title: Ethereal Haze prevents damage from a creature that enters after it
why: >-
  It changes no characteristic, so the creatures that it covers are not fixed as it resolves.
rules: [611.2c]
examples: [611.2c/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, Mountain]
    hand: [Ethereal Haze, Raging Goblin]
  bob: {}
script:
  - cast: Ethereal Haze
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
  - advance: end_combat
expect:
  objects: {Raging Goblin: {attacking: true}}
  players: {bob: {life: 20}}
