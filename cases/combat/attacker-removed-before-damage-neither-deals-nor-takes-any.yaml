id: attacker-removed-before-damage-neither-deals-nor-takes-any
title: A blocked attacker removed from combat neither deals nor takes damage
why: >-
  It is no longer there to assign damage or be assigned any. Its blocker has nothing to hit, and the
  attacker stays tapped.
rules: [506.4, 510.1d]
claims: [combat.removed-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Labyrinth of Skophos, 4 Mountain]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Hill Giant]}
  - advance: end_combat
expect:
  objects:
    Hill Giant: {zone: battlefield, attacking: false, tapped: true, damage: 0}
    Craw Wurm: {damage: 0}
