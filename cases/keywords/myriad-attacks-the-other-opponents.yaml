id: myriad-attacks-the-other-opponents
title: Myriad sends a copy at each other opponent, until the end of combat
why: The card attacks Bob and a token attacks Carol. The token does not trigger, since it was never declared.
rules: [702.116a]
editions: {from: 2026}
players:
  alice: {battlefield: [Wyrm's Crossing Patrol]}
  bob: {}
  carol: {life: 20}
script:
  - attack: {Wyrm's Crossing Patrol: bob}
  - {resolve: all, choices: [{may: true}]}
  - expect: {count: [{token: true, zone: battlefield, tapped: true, attacking: true, is: 1}]}
  - advance: main2
expect:
  count: [{token: true, zone: battlefield, is: 0}]
  players: {bob: {life: 19}, carol: {life: 19}}
