id: effect-draws-the-game-for-both-teams
title: Divine Intervention makes an Archenemy game a draw for both teams
why: The game is a draw for every player on each team, and so for the teams.
rules: [104.4g]
editions: {from: 2014}
variant: archenemy
start: {step: end, active: carol}
players:
  alice:
    life: 40
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
    command: [Roots of All Evil]
  bob: {}
  carol: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  result: draw
