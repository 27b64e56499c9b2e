id: old-bands-with-other-needs-two-blockers-with-it
title: The attacking player assigns when two legends block and only one of them bands with other legends
why: The old rule asks for the ability on two blockers, and the Guildhouse gives it to Jasmine alone.
rules: [502.11c]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
script:
  - attack: [Craw Wurm]
  - block: {Jasmine Boreal: Craw Wurm, Barktooth Warbeard: Craw Wurm}
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 5, Barktooth Warbeard: 1}, source: Craw Wurm, by: alice}]
expect:
  objects: {Jasmine Boreal: {zone: graveyard}, Barktooth Warbeard: {damage: 1}, Craw Wurm: {zone: graveyard}}
  players: {bob: {life: 20}}
