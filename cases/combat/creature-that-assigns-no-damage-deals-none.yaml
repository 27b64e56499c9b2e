id: creature-that-assigns-no-damage-deals-none
title: Laccolith Grunt that uses its ability on one Wall deals no combat damage to the Wall that blocks it
why: A creature that assigns no combat damage assigns none at all, though its power is unchanged.
rules: [510.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [Laccolith Grunt]}
  bob: {battlefield: [Wall of Stone, Wall of Wood]}
script:
  - attack: [Laccolith Grunt]
  - block: {Wall of Stone: Laccolith Grunt}
    choices: [{targets: [Wall of Wood]}]
  - advance: end_combat
    choices: [{may: true}]
expect:
  objects: {Wall of Wood: {damage: 2}, Wall of Stone: {damage: 0}, Laccolith Grunt: {pt: 2/2}}
