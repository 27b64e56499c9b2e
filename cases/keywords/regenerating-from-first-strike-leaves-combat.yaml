id: regenerating-from-first-strike-leaves-combat
title: Drudge Skeletons that regenerates from first strike deals no damage
why: Regenerating takes the blocker out of combat before the regular damage step.
rules: [701.19a, 614.8, 702.7b]
editions: {from: 2000}
players:
  alice: {battlefield: [Youthful Knight]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Youthful Knight]
  - block: {Drudge Skeletons: Youthful Knight}
  - activate: Drudge Skeletons
  - resolve: all
  - advance: end_combat
expect:
  objects:
    Drudge Skeletons: {zone: battlefield, tapped: true, blocking: false}
    Youthful Knight: {zone: battlefield, damage: 0}
