id: trigger-on-a-trigger-goes-on-in-turn-order
title: The active player's Strict Proctor trigger goes below the opponent's trigger that set it off
why: >-
  These editions stack all waiting triggers in one round, so the Warden's resolves before the Proctor can
  counter it.
rules: [603.3b]
editions: {until: 2019}
players:
  alice: {battlefield: [Strict Proctor], hand: [Ornithopter]}
  bob: {battlefield: [Soul Warden]}
script:
  - cast: Ornithopter
  - resolve: top
  - expect: {stack: [{ability: Soul Warden}, {ability: Strict Proctor}]}
  - resolve: top
expect:
  players: {bob: {life: 21}}
