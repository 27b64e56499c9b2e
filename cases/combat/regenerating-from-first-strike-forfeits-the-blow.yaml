id: regenerating-from-first-strike-forfeits-the-blow
title: An attacker that regenerates from first-strike damage deals no damage afterwards
why: It is out of combat by the time of the second damage step.
rules: [506.4, 510.4]
claims: [combat.regeneration-removes]
editions: {from: 2000}
players:
  alice: {battlefield: [Drudge Skeletons, Swamp]}
  bob: {battlefield: [Youthful Knight]}
script:
  - attack: [Drudge Skeletons]
  - block: {Youthful Knight: Drudge Skeletons}
  - activate: Drudge Skeletons
  - advance: end_combat
expect:
  objects:
    Drudge Skeletons: {zone: battlefield, attacking: false}
    Youthful Knight: {zone: battlefield, damage: 0}
