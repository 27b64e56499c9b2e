id: first-strike-gained-after-blocks-counts
title: A blocker given first strike after blocks kills the attacker unharmed
why: Who strikes first is settled as the damage step begins, not when creatures are declared.
rules: [510.4, 509.2]
claims: [combat.first-strike]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Gray Ogre, Mountain], hand: [Kindled Fury]}
script:
  - attack: [Hill Giant]
  - block: {Gray Ogre: Hill Giant}
  - {cast: Kindled Fury, targets: [Gray Ogre]}
  - advance: end_combat
expect:
  objects: {Hill Giant: {zone: graveyard}, Gray Ogre: {zone: battlefield, damage: 0}}
