id: old-bands-with-other-needs-two-attackers-with-it
title: The defending player assigns a blocker's damage when it blocks two legends and only one of them bands with other legends
why: The old rule asks for the ability on two of the creatures blocked.
rules: [502.11c]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
  bob: {battlefield: [Palace Guard]}
script:
  - attack: [Jasmine Boreal, Barktooth Warbeard]
  - block: {Palace Guard: [Jasmine Boreal, Barktooth Warbeard]}
  - advance: end_combat
    choices: [{assign: {Jasmine Boreal: 1}, source: Palace Guard, by: bob}]
expect:
  objects: {Jasmine Boreal: {damage: 1}, Barktooth Warbeard: {damage: 0}, Palace Guard: {zone: graveyard}}
  players: {bob: {life: 20}}
