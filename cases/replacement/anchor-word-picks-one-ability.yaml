id: anchor-word-picks-one-ability
title: Citadel Siege has only the ability of the word that was chosen
why: >-
  With Khans it gives counters in its controller's combat, and taps nothing in the opponent's.
rules: [614.12c, 607.2m, 607.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains, Grizzly Bears]
    hand: [Citadel Siege]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Citadel Siege
  - resolve: top
    choices: [{option: Khans}]
  - advance: begin_combat
  - resolve: all
  - advance: begin_combat
    turn: 1
expect:
  stack: []
  objects: {Grizzly Bears: {pt: 4/4}, Hill Giant: {tapped: false}}
