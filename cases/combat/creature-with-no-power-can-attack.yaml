id: creature-with-no-power-can-attack
title: Ornithopter attacks and deals no damage
why: >-
  Nothing asks an attacker to have any power. With none, it assigns no damage, and No Mercy has nothing to
  react to.
rules: [508.1a, 510.1a]
claims: [combat.zero-power]
editions: {from: 2000}
players:
  alice: {battlefield: [Ornithopter]}
  bob: {battlefield: [No Mercy]}
script:
  - attack: [Ornithopter]
  - advance: end_combat
expect:
  objects: {Ornithopter: {zone: battlefield, attacking: true, tapped: true}}
  players: {bob: {life: 20}}
