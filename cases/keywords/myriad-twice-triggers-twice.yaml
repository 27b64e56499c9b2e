id: myriad-twice-triggers-twice
title: Two instances of myriad each make a copy
why: The Blade gives a second one, so two tokens attack Carol.
rules: [702.116b]
editions: {from: 2026}
players:
  alice: {battlefield: [Wyrm's Crossing Patrol, {card: Blade of Selves, attached_to: Wyrm's Crossing Patrol}]}
  bob: {}
  carol: {life: 20}
script:
  - attack: {Wyrm's Crossing Patrol: bob}
  - {resolve: all, choices: [{may: true, times: 2}]}
  - advance: main2
expect:
  players: {bob: {life: 19}, carol: {life: 18}}
