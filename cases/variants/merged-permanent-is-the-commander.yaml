id: merged-permanent-is-the-commander
title: A commander under a mutated creature still deals commander damage
why: >-
  The whole permanent is the commander, whichever card is on top.
rules: [903.3c]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true, as: hound}, 3 Forest]
    hand: [Gemrazer]
  bob:
    life: 23
    commander_damage: {hound: 17}
script:
  - cast: Gemrazer
    costs: [mutate]
    targets: [hound]
  - resolve: all
    choices: [{option: top}]
  - attack: [hound]
  - advance: end_combat
expect:
  result: {winner: alice}
  players: {bob: {life: 19}}
