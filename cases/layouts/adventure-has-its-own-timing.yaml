id: adventure-has-its-own-timing
title: An instant Adventure can be cast when its creature cannot
why: Only the Adventure's type and cost are looked at.
rules: [715.3a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [5 Forest], hand: [Ettercap]}
  bob: {battlefield: [Air Elemental]}
script:
  - {cast: Ettercap, illegal: true}
  - {cast: Web Shot, targets: [Air Elemental]}
  - resolve: all
expect:
  objects: {Air Elemental: {zone: graveyard}}
