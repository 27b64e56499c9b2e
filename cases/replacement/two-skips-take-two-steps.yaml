id: two-skips-take-two-steps
title: Two Fatigues make a player miss two draws
why: One skipped step uses up only one of the effects. The other waits for the next such step.
rules: [614.10a, 614.1b]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Island]
    hand: [2 Fatigue]
  bob: {}
script:
  - cast: Fatigue
    targets: [bob]
  - resolve: all
  - cast: Fatigue
    targets: [bob]
  - resolve: all
  - advance: main1
    choices: [{pick: [Fatigue], optional: true}]
  - expect: {players: {bob: {hand: 0}}, active: bob}
  - advance: main1
  - advance: main1
  - expect: {players: {bob: {hand: 0}}, active: bob}
  - advance: main1
  - advance: main1
expect:
  players: {bob: {hand: 1}}
  active: bob
