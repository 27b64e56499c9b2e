id: bestowed-aura-is-a-creature-as-soon-as-its-host-leaves
title: A bestowed Aura is a creature from the moment its host leaves, before state-based actions are checked
why: >-
  The Aura becomes unattached when its host leaves the battlefield, and at once ceases to be bestowed. So
  Alice never has fewer than two creatures at a check, and Crusader of Odric, a 2/2 with 1 damage, is never
  a 1/1.
rules: [702.103f, 701.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Crusader of Odric, damage: 1}, Grizzly Bears, 4 Plains]
    hand: [Hopeful Eidolon]
  bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - {cast: Hopeful Eidolon, costs: [bestow], targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: hand}
    Hopeful Eidolon: {zone: battlefield, pt: 1/1}
    Crusader of Odric: {zone: battlefield, pt: 2/2}
