id: blocker-splits-damage-among-attackers-in-no-order
title: A creature blocking two attackers wounds both and kills neither
why: >-
  The defending player divides a blocker's damage at will. This split would be illegal under either order of
  the two.
rules: [510.1, 510.1d]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Horned Turtle]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [Grizzly Bears, Horned Turtle]
  - block: {Foriysian Brigade: [Grizzly Bears, Horned Turtle]}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 1, Horned Turtle: 1}, source: Foriysian Brigade, by: bob}]
expect:
  objects: {Grizzly Bears: {damage: 1}, Horned Turtle: {damage: 1}, Foriysian Brigade: {damage: 3}}
