id: becoming-blocked-leaves-real-blocks-alone
title: Fog Patch stops the unblocked attacker, and the blocked one still fights its blocker
why: An effect that makes attackers blocked changes nothing for one that already is.
rules: [509.1h]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Gray Ogre]}
  bob: {battlefield: [Giant Spider, 2 Forest], hand: [Fog Patch]}
script:
  - attack: [Hill Giant, Gray Ogre]
  - block: {Giant Spider: Hill Giant}
  - cast: Fog Patch
  - advance: end_combat
expect:
  objects: {Giant Spider: {damage: 3}, Hill Giant: {damage: 2}}
  players: {bob: {life: 20}}
