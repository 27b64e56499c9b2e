id: banding-attacker-needs-no-band-to-assign
title: The attacking player assigns a blocker's damage when it blocks a creature with banding that is in no band
why: It is enough that one of the creatures blocked has the ability.
rules: [702.22k]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Grizzly Bears]}
  bob: {battlefield: [Palace Guard]}
script:
  - attack: [Benalish Hero, Grizzly Bears]
  - block: {Palace Guard: [Benalish Hero, Grizzly Bears]}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 1}, source: Palace Guard, by: alice}]
expect:
  objects: {Benalish Hero: {damage: 0}, Grizzly Bears: {damage: 1}, Palace Guard: {damage: 3}}
  players: {bob: {life: 20}}
