id: nonactive-players-spells-do-not-bring-the-day
title: It stays night although the nonactive player cast two spells
why: Only the spells of the player whose turn it was are counted.
rules: [502.2]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Tavern Ruffian]}
  bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {pt: 6/5}}}
  - {cast: Shock, targets: [alice]}
  - resolve: all
  - {cast: Shock, targets: [alice]}
  - resolve: all
  - advance: end
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 6/5}}
  players: {alice: {life: 16}}
