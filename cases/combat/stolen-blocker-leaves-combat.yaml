id: stolen-blocker-leaves-combat
title: A blocker taken by the attacking player stops blocking, and the attacker stays blocked
why: Changing controller takes it out of combat, so neither creature deals damage.
rules: [506.4, 509.1h]
claims: [combat.control-change, combat.stays-blocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, 4 Island], hand: [Ray of Command]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - {cast: Ray of Command, targets: [Craw Wurm]}
  - advance: end_combat
expect:
  objects:
    Craw Wurm: {controller: alice, attacking: false, blocking: false, damage: 0}
    Hill Giant: {zone: battlefield, damage: 0}
  players: {bob: {life: 20}}
