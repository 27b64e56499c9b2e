id: one-spell-keeps-the-day
title: It stays day after a turn in which the active player cast one spell
why: Night needs a turn in which that player cast nothing.
rules: [502.2]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian, Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 2/5}}
  players: {bob: {life: 18}}
