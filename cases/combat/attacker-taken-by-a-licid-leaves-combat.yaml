id: attacker-taken-by-a-licid-leaves-combat
title: An attacker taken with Dominating Licid stops attacking
why: A change of controller takes a creature out of combat, so it deals damage to neither player.
rules: [506.4]
claims: [combat.control-change]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Dominating Licid, 3 Island]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - {activate: Dominating Licid, targets: [Hill Giant]}
  - resolve: all
  - expect: {objects: {Hill Giant: {controller: bob, attacking: false}, Grizzly Bears: {attacking: true}}}
  - advance: end_combat
expect:
  players: {alice: {life: 20}, bob: {life: 18}}
