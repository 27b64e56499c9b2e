id: stolen-attacker-leaves-combat-and-blocks
title: An attacker taken with Ray of Command leaves the attack and blocks for its new controller
why: >-
  Changing controller takes it out of combat. It is then an untapped creature of the defending player's like
  any other.
rules: [506.4, 509.1a]
claims: [combat.control-change]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - {cast: Ray of Command, targets: [Hill Giant]}
  - block: {Hill Giant: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Hill Giant: {attacking: false, blocking: true, damage: 2}, Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 20}}
