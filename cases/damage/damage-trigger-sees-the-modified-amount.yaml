id: damage-trigger-sees-the-modified-amount
title: Wall of Hope gains life for the doubled damage that it was dealt
why: >-
  Replacement effects change the damage before it is dealt, so a trigger sees the final amount, even beyond
  what is lethal.
rules: [120.4b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Furnace of Rath, Mountain]
    hand: [Shock]
  bob: {battlefield: [Wall of Hope]}
script:
  - cast: Shock
    targets: [Wall of Hope]
  - resolve: all
expect:
  objects: {Wall of Hope: {zone: graveyard}}
  players: {bob: {life: 24}}
