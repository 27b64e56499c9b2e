id: licid-becomes-an-aura-with-damage-on-the-stack
title: Transmogrifying Licid kills the attacker and escapes by becoming an Aura with damage on the stack
why: >-
  Its damage is already assigned, and damage cannot destroy what is not a creature. Leaving combat alone
  would not have helped.
rules: [310.4, 306.2]
claims: [combat.licid, combat.no-longer-a-creature]
editions: {until: 2003}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Transmogrifying Licid, {card: Hill Giant, tapped: true}, Island]}
script:
  - attack: [Grizzly Bears]
  - block: {Transmogrifying Licid: Grizzly Bears}
  - advance: combat_damage
  - {activate: Transmogrifying Licid, targets: [Hill Giant]}
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Transmogrifying Licid: {zone: battlefield, attached_to: Hill Giant, blocking: false}
    Hill Giant: {pt: 4/4, types: [Artifact, Creature]}
