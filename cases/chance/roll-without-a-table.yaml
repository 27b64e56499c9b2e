id: roll-without-a-table
title: A roll with no table is used as its ability says
why: Ancient Copper Dragon makes as many Treasures as the result.
rules: [706.1, 706.4]
editions: {from: 2026}
players:
  alice: {battlefield: [Ancient Copper Dragon]}
  bob: {}
script:
  - attack: [Ancient Copper Dragon]
  - advance: combat_damage
  - {resolve: all, choices: [{die: 3}]}
expect:
  count: [{name: Treasure, zone: battlefield, is: 3}]
  players: {bob: {life: 14}}
