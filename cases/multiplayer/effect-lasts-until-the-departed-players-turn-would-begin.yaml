id: effect-lasts-until-the-departed-players-turn-would-begin
title: An effect until a departed player's next turn ends when that turn would have begun
why: >-
  It neither ends as they leave nor lasts for ever.
rules: [800.4m]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island]
    hand: [Mass Diminish]
  bob:
    battlefield: [Hill Giant]
  carol: {}
script:
  - cast: Mass Diminish
    targets: [bob]
  - resolve: all
  - concede: alice
  - advance: upkeep
  - advance: upkeep
  - expect: {active: carol, objects: {Hill Giant: {pt: 1/1}}, players: {alice: {lost: true}}}
  - advance: upkeep
expect:
  active: bob
  objects: {Hill Giant: {pt: 3/3}}
