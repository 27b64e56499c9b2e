id: flanking-kills-a-regenerator-before-damage
title: Flanking kills Drudge Skeletons through its shield, and the attacker stays blocked
why: The blocker is left with no toughness, which is not destruction. It is gone before it can deal damage.
rules: [702.25a, 704.5f]
editions: {from: 2000}
players:
  alice: {battlefield: [Benalish Cavalry]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - attack: [Benalish Cavalry]
  - block: {Drudge Skeletons: Benalish Cavalry}
  - advance: end_combat
expect:
  objects: {Drudge Skeletons: {zone: graveyard}, Benalish Cavalry: {damage: 0}}
  players: {bob: {life: 20}}
