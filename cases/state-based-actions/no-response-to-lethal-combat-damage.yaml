id: no-response-to-lethal-combat-damage
title: A creature dealt lethal combat damage is gone before Giant Growth can be cast on it
why: >-
  The check comes between the damage and the first priority of that step, so only the survivor can be
  targeted.
rules: [704.3, 704.5g, 704.1]
claims: [faq.no-response, faq.timing]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - advance: combat_damage
  - expect: {objects: {Grizzly Bears: {zone: graveyard}}, stack: []}
  - cast: Giant Growth
    targets: [Grizzly Bears]
    illegal: true
  - cast: Giant Growth
    targets: [Hill Giant]
expect:
  stack: [Giant Growth]
