id: zero-damage-is-not-increased
title: Torbran adds nothing to an attacker with 0 power
why: No damage is dealt by that creature, so there is nothing to increase. The other attacker's 2 becomes 4.
rules: [614.7a, 120.8]
editions: {from: 2003}
players:
  alice: {battlefield: ["Torbran, Thane of Red Fell", Cunning Sparkmage, Gray Ogre]}
  bob: {}
script:
  - attack: [Cunning Sparkmage, Gray Ogre]
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
