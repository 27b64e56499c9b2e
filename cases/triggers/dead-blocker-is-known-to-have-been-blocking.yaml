id: dead-blocker-is-known-to-have-been-blocking
title: An ability that watches its creature's blockers die triggers for one that has left combat by dying
why: The trigger looks back to just before the death, when the Bears were still blocking.
rules: [603.10a]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Baneblade Scoundrel]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Baneblade Scoundrel]
  - block: {Grizzly Bears: Baneblade Scoundrel}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 19}}
