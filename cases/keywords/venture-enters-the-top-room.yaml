id: venture-enters-the-top-room
title: The first venture enters the top room of a chosen dungeon, whose ability triggers
why: The Yawning Portal gains 1 life when its ability resolves.
rules: [701.49a, 309.2a, 309.4a, 309.4c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Veteran Dungeoneer]}
  bob: {}
script:
  - cast: Veteran Dungeoneer
  - resolve: top
  - {resolve: top, choices: [{option: Dungeon of the Mad Mage}]}
  - expect: {stack: 1}
  - resolve: all
expect:
  players: {alice: {life: 21, designations: {dungeon: Dungeon of the Mad Mage}}}
