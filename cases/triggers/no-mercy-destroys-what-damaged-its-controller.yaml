id: no-mercy-destroys-what-damaged-its-controller
title: No Mercy destroys the attacker that hit its controller, and not the one that hit a blocker
why: It triggers on damage dealt to that player, so the damage is taken first.
rules: [603.2]
claims: [combat.no-mercy]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob: {battlefield: [No Mercy, Wall of Wood]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Wall of Wood: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
  players: {bob: {life: 17}}
