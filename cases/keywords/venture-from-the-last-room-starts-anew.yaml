id: venture-from-the-last-room-starts-anew
title: Venturing from the last room completes the dungeon and enters another
why: Bar the Gate ventures while the Temple's ability is still on the stack.
rules: [701.49c, 309.5b]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains, 3 Island, Gloom Stalker]
    hand: [Veteran Dungeoneer, Bar the Gate]
    designations: {dungeon: Lost Mine of Phandelver, room: Dark Pool}
  bob: {battlefield: [2 Forest], hand: [Ambush Viper]}
script:
  - {cast: Veteran Dungeoneer, pay: [4 Plains]}
  - resolve: top
  - resolve: top
  - cast: Ambush Viper
  - {cast: Bar the Gate, targets: [Ambush Viper]}
  - {resolve: top, choices: [{option: Dungeon of the Mad Mage}]}
expect:
  objects: {Gloom Stalker: {has: [double strike]}}
  players: {alice: {hand: 0, designations: {dungeon: Dungeon of the Mad Mage}}}
