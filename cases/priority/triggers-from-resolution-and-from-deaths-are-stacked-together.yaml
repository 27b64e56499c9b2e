id: triggers-from-resolution-and-from-deaths-are-stacked-together
title: A trigger from a resolution and one from the resulting death go on the stack as one batch
why: >-
  Jackal Pup triggers while Pyroclasm resolves, and Onulet only when it dies afterwards. Both wait for the
  same moment, so the active player's Onulet goes underneath although it triggered later.
rules: [117.5, 603.3b]
editions: {from: 2000}
players:
  alice: {battlefield: [Onulet, 2 Mountain], hand: [Pyroclasm]}
  bob: {battlefield: [Jackal Pup]}
script:
  - cast: Pyroclasm
  - resolve: top
expect:
  stack: [{ability: Jackal Pup}, {ability: Onulet}]
  objects: {Onulet: {zone: graveyard}, Jackal Pup: {zone: graveyard}}
