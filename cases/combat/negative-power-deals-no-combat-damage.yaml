id: negative-power-deals-no-combat-damage
title: An attacker with negative power deals no damage and gives no life
why: >-
  It assigns nothing at all, so the other attacker's damage is not reduced and its own trigger does not
  fire.
rules: [510.1a]
editions: {from: 2000}
players:
  alice: {battlefield: [Scroll Thief, Hill Giant]}
  bob: {battlefield: [Forest], hand: [Shrink]}
script:
  - attack: [Scroll Thief, Hill Giant]
  - {cast: Shrink, targets: [Scroll Thief]}
  - advance: end_combat
expect:
  players: {alice: {hand: 0}, bob: {life: 17}}
