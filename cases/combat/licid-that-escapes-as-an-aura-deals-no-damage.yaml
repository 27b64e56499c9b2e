id: licid-that-escapes-as-an-aura-deals-no-damage
title: A blocking Licid that becomes an Aura before damage survives, and so does the attacker
why: >-
  Today this is its last chance to change. It stops being a creature and so leaves combat, while the
  attacker stays blocked.
rules: [506.4, 510.1c]
claims: [combat.no-longer-a-creature, combat.removed-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Transmogrifying Licid, {card: Hill Giant, tapped: true}, Island]}
script:
  - attack: [Grizzly Bears]
  - block: {Transmogrifying Licid: Grizzly Bears}
  - {activate: Transmogrifying Licid, targets: [Hill Giant]}
  - advance: end_combat
expect:
  objects:
    Grizzly Bears: {zone: battlefield, damage: 0}
    Transmogrifying Licid: {zone: battlefield, attached_to: Hill Giant, blocking: false}
    Hill Giant: {pt: 4/4}
