id: attacked-planeswalker-that-becomes-a-land-leaves-combat
title: An attacker deals no damage once the planeswalker that it attacks has become a land
why: >-
  A permanent that stops being a planeswalker is removed from combat. Sigarda's Aid lets the Aura be cast
  during combat.
rules: [506.4, 506.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Sigarda's Aid, 3 Forest], hand: [Song of the Dryads]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - {cast: Song of the Dryads, targets: [Jace Beleren]}
  - advance: end_combat
expect:
  objects: {Jace Beleren: {types: [Land], counters: {loyalty: 3}, damage: 0}, Grizzly Bears: {attacking: true}}
  players: {bob: {life: 20}}
