id: creature-entering-attacking-after-blocks-is-unblocked
title: A Ninja that enters attacking after blockers are declared is unblocked
why: No blocker was declared for it and there is no second declaration, so its damage goes to the player.
rules: [506.3d, 508.4d]
editions: {from: 2014}
players:
  alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Ornithopter]
  - block: {}
  - activate: Ninja of the Deep Hours
  - advance: end_combat
    choices: [{may: false}]
expect:
  objects: {Ornithopter: {zone: hand}, Ninja of the Deep Hours: {attacking: true, damage: 0}}
  players: {bob: {life: 18}}
