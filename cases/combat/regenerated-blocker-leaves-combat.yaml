id: regenerated-blocker-leaves-combat
title: A blocker that regenerates from Shock neither deals nor takes combat damage
why: >-
  Regenerating takes a creature out of combat; merely having the shield does not. The attacker stays
  blocked.
rules: [506.4, 701.19a]
claims: [combat.regeneration-removes, combat.removed-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Savannah Lions, Mountain], hand: [Shock]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Savannah Lions]
  - block: {Drudge Skeletons: Savannah Lions}
  - activate: Drudge Skeletons
  - resolve: all
  - expect: {objects: {Drudge Skeletons: {blocking: true, tapped: false}}}
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {objects: {Drudge Skeletons: {blocking: false, tapped: true}}}
  - advance: end_combat
expect:
  objects: {Drudge Skeletons: {zone: battlefield, damage: 0}, Savannah Lions: {zone: battlefield, damage: 0}}
