id: blocker-that-dies-with-its-attacker-was-still-blocking
title: An ability that watches its creature's blockers die triggers when both die at once
why: The trigger looks back to just before the deaths, when its source was there and the Wurm was blocking it.
rules: [603.10a]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Baneblade Scoundrel]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Baneblade Scoundrel]
  - block: {Craw Wurm: Baneblade Scoundrel}
  - advance: end_combat
expect:
  objects: {Craw Wurm: {zone: graveyard}, Baneblade Scoundrel: {zone: graveyard}}
  players: {bob: {life: 19}}
