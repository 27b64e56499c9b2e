id: split-half-has-its-own-timing-and-cost
title: Only the chosen half of a split card decides when it can be cast and for how much
why: >-
  Consign is an instant for two mana, though the card's other half is a sorcery. Assault is a sorcery.
rules: [709.3, 709.3a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [2 Island, Mountain], hand: [Consign // Oblivion, Assault // Battery]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Assault, targets: [bob], illegal: true}
  - {cast: Consign, targets: [Hill Giant], pay: [2 Island]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: hand}}
