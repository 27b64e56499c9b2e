id: two-spells-bring-the-day
title: Night becomes day after a turn in which the active player cast two spells
why: The change waits for the next untap step, and turns the Werewolf back.
rules: [502.2, 702.145e]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Tavern Ruffian, 2 Mountain], hand: [2 Shock]}
  bob: {}
script:
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {pt: 6/5}}}
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - advance: end
  - expect: {objects: {Tavern Ruffian: {pt: 6/5}}, players: {bob: {life: 16}}}
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 2/5}}
  stack: []
