id: attack-cost-can-be-a-sacrifice
title: Exalted Dragon's land is sacrificed as it is declared, without the stack
why: A cost to attack need not be mana, and is paid before anyone gets priority.
rules: [508.1h, 508.1j]
editions: {from: 2000}
players:
  alice: {battlefield: [Exalted Dragon, 2 Plains]}
  bob: {}
script:
  - attack: [Exalted Dragon]
expect:
  stack: []
  objects: {Exalted Dragon: {attacking: true}}
  players: {alice: {battlefield: [Exalted Dragon, Plains], graveyard: [Plains]}}
