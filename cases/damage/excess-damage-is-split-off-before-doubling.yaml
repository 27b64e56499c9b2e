id: excess-damage-is-split-off-before-doubling
title: Flame Spill on a 3/3 under Furnace of Rath deals 2 to the player
why: The excess of 1 is worked out first and doubled afterwards. Doubling first would leave an excess of 5.
rules: [120.4, 120.4a, 120.4b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Furnace of Rath, 3 Mountain]
    hand: [Flame Spill]
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Flame Spill
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {bob: {life: 18}}
