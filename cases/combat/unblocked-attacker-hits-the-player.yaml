id: unblocked-attacker-hits-the-player
title: The unblocked attacker deals all its damage to the defending player, and the blocked one none
why: >-
  Each attacker is blocked or unblocked on its own. Without trample, damage beyond what kills the blocker
  goes nowhere else.
rules: [510.1a, 510.1b, 510.1c, 509.1h]
claims: [combat.unblocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Craw Wurm]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant, Craw Wurm]
  - block: {Grizzly Bears: Craw Wurm}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Craw Wurm: {damage: 2}, Hill Giant: {damage: 0}}
  players: {bob: {life: 17}}
