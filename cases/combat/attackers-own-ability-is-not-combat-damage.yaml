id: attackers-own-ability-is-not-combat-damage
title: Fog stops an attacker's combat damage but not its ability or a spell
why: >-
  Combat damage is only what creatures assign in the damage step. Damage from an ability or a spell is
  something else, whoever deals it and whenever.
rules: [120.2a, 120.2b]
claims: [combat.what-is-combat-damage]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer, Forest, Mountain], hand: [Vitalize, Shock]}
  bob: {battlefield: [Forest], hand: [Fog]}
script:
  - attack: [Prodigal Sorcerer]
  - cast: Vitalize
  - cast: Fog
  - advance: declare_blockers
  - {activate: Prodigal Sorcerer, targets: [bob]}
  - {cast: Shock, targets: [bob]}
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
