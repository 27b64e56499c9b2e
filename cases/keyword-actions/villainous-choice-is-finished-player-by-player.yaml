id: villainous-choice-is-finished-player-by-player
title: Each player's villainous choice is carried out before the next is faced
why: >-
  Bob's choice gives Alice a creature. Carol chooses after that, so she loses 1 life for it.
rules: [701.55d]
editions: {from: 2026}
cards:
  - name: Cruel Terms
    cost: "{1}"
    type: Sorcery
    text: Each opponent faces a villainous choice — That player loses life equal to the number of creatures you control, or you create a 1/1 white Soldier creature token.
players:
  alice: {battlefield: [Swamp], hand: [Cruel Terms]}
  bob: {}
  carol: {}
script:
  - cast: Cruel Terms
  - resolve: all
    choices: [{modes: [2], by: bob}, {modes: [1], by: carol}]
expect:
  players: {carol: {life: 19}}
