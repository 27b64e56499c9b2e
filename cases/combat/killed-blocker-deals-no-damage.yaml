id: killed-blocker-deals-no-damage
title: A blocker killed before the damage step deals no damage, and the attacker stays blocked
why: >-
  Leaving the battlefield takes it out of combat. The attacker has nothing left to hit and cannot hit the
  player instead.
rules: [506.4, 509.1h, 510.1c]
claims: [combat.killed-blocker, combat.stays-blocked, combat.removed-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Shock, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {attacking: true, damage: 0}}
  players: {bob: {life: 20}}
