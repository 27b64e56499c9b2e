id: bands-with-other-attacker-and-a-fellow-let-the-attacker-assign
title: The attacking player assigns a blocker's damage when it blocks two legends and one of them bands with other legends
why: The second attacker needs only to be legendary.
rules: [702.22k]
editions: {from: 2014}
players:
  alice: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Adventurers' Guildhouse]}
  bob: {battlefield: [Palace Guard]}
script:
  - attack: [Jasmine Boreal, Barktooth Warbeard]
  - block: {Palace Guard: [Jasmine Boreal, Barktooth Warbeard]}
  - advance: end_combat
    choices: [{assign: {Barktooth Warbeard: 1}, source: Palace Guard, by: alice}]
expect:
  objects: {Jasmine Boreal: {damage: 0}, Barktooth Warbeard: {damage: 1}, Palace Guard: {zone: graveyard}}
  players: {bob: {life: 20}}
