id: trigger-on-a-trigger-goes-on-in-a-second-round
title: The active player's Strict Proctor trigger goes above the trigger that set it off
why: >-
  Abilities that trigger on another ability triggering are stacked after all others, so the Proctor can
  counter the Warden's.
rules: [603.3b]
editions: {from: 2026}
players:
  alice: {battlefield: [Strict Proctor], hand: [Ornithopter]}
  bob: {battlefield: [Soul Warden]}
script:
  - cast: Ornithopter
  - resolve: top
  - expect: {stack: [{ability: Strict Proctor}, {ability: Soul Warden}]}
  - resolve: top
    choices: [{may: false, by: bob, optional: true}]
expect:
  stack: []
  players: {bob: {life: 20}}
