id: copy-of-a-card-is-cast
title: A copy of a card is cast like any other spell
why: The card stays in exile, and Kiln Fiend sees the copy cast.
rules: [707.12]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain, Kiln Fiend], hand: [Isochron Scepter, Shock]}
  bob: {}
script:
  - cast: Isochron Scepter
  - {resolve: all, choices: [{may: true}]}
  - activate: Isochron Scepter
  - {resolve: all, choices: [{may: true}, {may: true, optional: true}, {targets: [bob]}]}
expect:
  objects: {Kiln Fiend: {pt: 4/2}, Shock: {zone: exile}}
  players: {bob: {life: 18}}
