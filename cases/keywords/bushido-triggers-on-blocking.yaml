id: bushido-triggers-on-blocking
title: A blocker with bushido gets its bonus
why: As a 2/2 the Retainer survives the 1/1 that it blocks.
rules: [702.45a]
editions: {from: 2026}
players:
  alice: {battlefield: [Eager Cadet]}
  bob: {battlefield: [Devoted Retainer]}
script:
  - attack: [Eager Cadet]
  - block: {Devoted Retainer: Eager Cadet}
  - advance: end_combat
expect:
  objects: {Devoted Retainer: {pt: 2/2, damage: 1}, Eager Cadet: {zone: graveyard}}
