id: unblocked-trigger-ignores-a-dead-blocker
title: A trigger on attacking and not being blocked does not fire when the blocker is killed
why: A blocker was declared, and losing it does not make the attacker unblocked.
rules: [509.3g, 509.1h]
claims: [combat.stays-blocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Murk Dwellers, Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Murk Dwellers]
  - block: {Grizzly Bears: Murk Dwellers}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: top
  - expect: {stack: [], objects: {Grizzly Bears: {zone: graveyard}}}
  - advance: combat_damage
expect:
  objects: {Murk Dwellers: {pt: 2/2}}
