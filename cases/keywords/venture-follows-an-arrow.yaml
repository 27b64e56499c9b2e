id: venture-follows-an-arrow
title: A later venture moves to a chosen next room of the same dungeon
why: From the Cave Entrance Alice picks the Goblin Lair.
rules: [701.49b, 309.3, 309.5, 309.5a]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Veteran Dungeoneer]
    designations: {dungeon: Lost Mine of Phandelver, room: Cave Entrance}
  bob: {}
script:
  - cast: Veteran Dungeoneer
  - {resolve: all, choices: [{option: Goblin Lair}]}
expect:
  count: [{name: Goblin, zone: battlefield, is: 1}]
