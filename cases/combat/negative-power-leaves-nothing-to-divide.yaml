id: negative-power-leaves-nothing-to-divide
title: An attacker with negative power and two blockers assigns no damage
why: With power 0 or less a creature assigns no combat damage at all, so there is nothing to divide.
rules: [510.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Wall of Stone, Wall of Wood, Forest], hand: [Shrink]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Stone: Grizzly Bears, Wall of Wood: Grizzly Bears}
  - {cast: Shrink, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 0}, Wall of Wood: {damage: 0}}
