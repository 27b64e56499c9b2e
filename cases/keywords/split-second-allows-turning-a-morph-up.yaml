id: split-second-allows-turning-a-morph-up
title: A morph can be turned up, and triggers, under split second
why: >-
  Mana abilities, the special action and the trigger all work while Sudden Shock waits: Bob loses 2 life.
rules: [702.61b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Ruthless Ripper, Walking Corpse]}
  bob: {battlefield: [2 Mountain], hand: [Sudden Shock]}
script:
  - {cast: Ruthless Ripper, costs: [morph]}
  - resolve: all
  - {cast: Sudden Shock, targets: [alice]}
  - {turn_face_up: Ruthless Ripper, choices: [{pick: [Walking Corpse], optional: true}, {targets: [bob]}]}
  - resolve: top
expect:
  stack: [Sudden Shock]
  players: {bob: {life: 18}}
