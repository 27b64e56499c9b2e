id: turn-without-spells-brings-night
title: Day becomes night as the turn after one without spells begins
why: The check is part of the untap step and uses no stack, so the Werewolf has turned by the upkeep.
rules: [502.2, 702.145b, 703.4b]
editions: {from: 2026}
start: {time: day}
players:
  alice: {battlefield: [Tavern Ruffian]}
  bob: {}
script:
  - advance: end
  - expect: {objects: {Tavern Ruffian: {pt: 2/5}}}
  - advance: upkeep
expect:
  objects: {Tavern Ruffian: {pt: 6/5}}
  stack: []
