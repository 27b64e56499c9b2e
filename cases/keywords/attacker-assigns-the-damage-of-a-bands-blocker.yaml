id: attacker-assigns-the-damage-of-a-bands-blocker
title: The attacking player assigns the damage of a creature that blocks a band
why: Alice puts all of it on the Giant, which survives it, although the block was declared on the Hero.
rules: [702.22k, 702.22h]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Hero, Hill Giant]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - block: {Grizzly Bears: Benalish Hero}
  - advance: end_combat
    choices: [{assign: {Hill Giant: 2}, source: Grizzly Bears, by: alice}]
expect:
  objects: {Benalish Hero: {damage: 0}, Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 20}}
