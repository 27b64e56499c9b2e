id: defender-waits-for-priority-to-answer-an-attack
title: The defending player can neither cast nor activate until the attacker has passed
why: >-
  Once attackers are declared the active player holds priority. The same spell and the same ability are
  legal after that player passes.
rules: [117.1a, 117.1b, 508.2]
claims: [combat.priority-needed]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - attack: [Hill Giant]
  - {cast: Shock, targets: [Hill Giant], without_priority: true, illegal: true}
  - {activate: Prodigal Sorcerer, targets: [Hill Giant], without_priority: true, illegal: true}
  - pass: alice
  - {cast: Shock, targets: [Hill Giant], without_priority: true}
  - {activate: Prodigal Sorcerer, targets: [Hill Giant], without_priority: true}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
