id: kicker-triggers-only-its-own-ability
title: Each of two kickers has its own ability
why: Only the red kicker is paid. The Battlemage deals its damage and destroys no artifact.
rules: [702.33f]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest, Mountain], hand: [Thornscape Battlemage]}
  bob: {battlefield: [Ornithopter]}
script:
  - {cast: Thornscape Battlemage, costs: [kicker]}
  - {resolve: all, choices: [{targets: [bob]}]}
expect:
  players: {bob: {life: 18}}
  objects: {Ornithopter: {zone: battlefield}}
