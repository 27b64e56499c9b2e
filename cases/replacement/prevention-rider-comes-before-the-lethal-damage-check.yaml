id: prevention-rider-comes-before-the-lethal-damage-check
title: A 2/2 under Test of Faith survives 6 combat damage
why: >-
  Three points are prevented and three are dealt. The three counters arrive before state-based actions look
  at the creature.
rules: [615.5, 615.7]
editions: {from: 2014}
players:
  alice: {battlefield: [Craw Wurm]}
  bob:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Test of Faith]
script:
  - attack: [Craw Wurm]
  - block: {Grizzly Bears: Craw Wurm}
  - cast: Test of Faith
    targets: [Grizzly Bears]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 5/5, damage: 3}, Craw Wurm: {damage: 2}}
