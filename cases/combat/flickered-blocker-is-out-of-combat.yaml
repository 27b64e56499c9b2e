id: flickered-blocker-is-out-of-combat
title: A blocker that leaves and returns is out of combat, and its attacker stays blocked
why: It comes back as a new creature that was never declared as a blocker. Nobody deals any damage.
rules: [506.4, 509.1h, 510.1c]
claims: [combat.stays-blocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Plains], hand: [Cloudshift]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - {cast: Cloudshift, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: battlefield, blocking: false, damage: 0}, Hill Giant: {damage: 0}}
  players: {bob: {life: 20}}
