id: lost-haste-brings-the-wait-back
title: A new creature cannot attack once Fervor is gone
why: Haste has to be there when the attack is declared. Having had it earlier in the turn counts for nothing.
rules: [702.10b]
editions: {from: 2000}
players:
  alice:
    battlefield: [Fervor, Hill Giant, 3 Mountain]
    hand: [Gray Ogre]
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: Gray Ogre
  - resolve: all
  - cast: Disenchant
    targets: [Fervor]
  - resolve: all
  - attack: [Hill Giant]
    refuse: [[Hill Giant, Gray Ogre]]
expect:
  objects: {Fervor: {zone: graveyard}, Hill Giant: {attacking: true}, Gray Ogre: {attacking: false}}
