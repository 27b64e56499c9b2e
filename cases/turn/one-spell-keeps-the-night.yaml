id: one-spell-keeps-the-night
title: It stays night after a turn in which the active player cast one spell
why: Day needs two.
rules: [502.2]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Tavern Ruffian, Mountain], hand: [Shock]}
  bob: {}
script:
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {pt: 6/5}}}
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - advance: end
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 6/5}}
  players: {bob: {life: 18}}
