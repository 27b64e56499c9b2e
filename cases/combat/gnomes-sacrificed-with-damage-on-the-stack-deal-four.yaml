id: gnomes-sacrificed-with-damage-on-the-stack-deal-four
title: Ticking Gnomes, sacrificed with damage on the stack, kill the 4/4 that they blocked
why: >-
  Their 3 combat damage is already assigned, and their ability adds 1. The attacker's damage was assigned to
  them and is lost.
rules: [310.4]
claims: [combat.gnomes, combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Ticking Gnomes]}
script:
  - attack: [Durkwood Boars]
  - block: {Ticking Gnomes: Durkwood Boars}
  - advance: combat_damage
  - {activate: Ticking Gnomes, targets: [Durkwood Boars]}
  - resolve: top
  - expect: {objects: {Durkwood Boars: {damage: 1}, Ticking Gnomes: {zone: graveyard}}}
  - resolve: top
expect:
  objects: {Durkwood Boars: {zone: graveyard}}
  players: {bob: {life: 20}}
