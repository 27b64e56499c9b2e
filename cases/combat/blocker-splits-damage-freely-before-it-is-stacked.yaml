id: blocker-splits-damage-freely-before-it-is-stacked
title: A creature blocking two attackers gives its damage to the one listed second
why: This edition has no order of attackers, and the defending player divides a blocker's damage at will.
rules: [310.1d]
editions: {until: 2003}
players:
  alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [Grizzly Bears, Llanowar Elves]
  - block: {Foriysian Brigade: [Grizzly Bears, Llanowar Elves]}
  - advance: end_combat
    choices: [{assign: {Llanowar Elves: 2}, source: Foriysian Brigade, by: bob}]
expect:
  objects: {Grizzly Bears: {damage: 0}, Llanowar Elves: {zone: graveyard}, Foriysian Brigade: {damage: 3}}
