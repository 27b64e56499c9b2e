id: nonactive-players-spell-does-not-keep-the-day
title: Night falls although the nonactive player cast a spell
why: Only the spells of the player whose turn it was are counted.
rules: [502.2]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [alice]}
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 6/5}}
  players: {alice: {life: 18}}
