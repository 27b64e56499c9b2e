id: whoever-acts-in-combat-keeps-priority
title: Attacker and defender alike get priority back after casting or activating
why: Priority stays with the player who has just acted until that player passes.
rules: [117.3c]
claims: [combat.priority-after-cast]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - attack: [Grizzly Bears]
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - expect: {priority: alice}
  - {activate: Prodigal Sorcerer, targets: [Grizzly Bears]}
  - expect: {priority: bob}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  priority: bob
  stack: [Shock, {ability: Prodigal Sorcerer}, Giant Growth]
