id: redirected-combat-damage-is-combat-damage
title: Combat damage that Pariah moves onto Wall of Essence sets off its combat damage trigger
why: >-
  Redirection changes who is dealt the damage and nothing else. The Sorcerer's redirected point is still not
  combat damage, and gains no life.
rules: [614.9, 120.2a]
claims: [combat.redirected, combat.what-is-combat-damage]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Prodigal Sorcerer]}
  bob: {battlefield: [Wall of Essence, {card: Pariah, attached_to: Wall of Essence}]}
script:
  - attack: [Grizzly Bears]
  - {activate: Prodigal Sorcerer, targets: [bob]}
  - advance: end_combat
expect:
  objects: {Wall of Essence: {damage: 3}}
  players: {bob: {life: 22}}
