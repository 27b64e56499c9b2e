id: skipped-untap-step-keeps-the-day
title: It stays day after a turn without spells if the next untap step is skipped
why: The check for day and night is part of the untap step, which Stasis takes away.
rules: [502.2, 731.2]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian, Stasis]}
  bob: {}
script:
  - advance: upkeep
expect:
  active: bob
  objects: {Tavern Ruffian: {pt: 2/5}}
