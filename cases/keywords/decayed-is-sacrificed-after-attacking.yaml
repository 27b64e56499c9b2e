id: decayed-is-sacrificed-after-attacking
title: A creature with decayed deals its damage, and is sacrificed at end of combat
why: The attack sets up the sacrifice.
rules: [702.147a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, Fervor], hand: [No Way Out]}
  bob: {}
script:
  - {cast: No Way Out, targets: [bob]}
  - resolve: all
  - attack: [Zombie]
  - advance: main2
expect:
  count: [{name: Zombie, zone: battlefield, is: 0}]
  players: {bob: {life: 18}}
