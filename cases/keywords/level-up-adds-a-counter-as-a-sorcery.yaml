id: level-up-adds-a-counter-as-a-sorcery
title: Level up adds a level counter, and only as a sorcery
why: >-
  It cannot be activated in response to itself. At level 1 the Student is still a 1/1, and at level 2 a 3/3
  with first strike.
rules: [702.87a, 711.2a, 711.5, 107.8a]
editions: {from: 2026}
players:
  alice: {battlefield: [Student of Warfare, 2 Plains]}
  bob: {}
script:
  - activate: Student of Warfare
  - {activate: Student of Warfare, illegal: true}
  - resolve: all
  - expect: {objects: {Student of Warfare: {counters: {level: 1}, pt: 1/1, lacks: [first strike]}}}
  - activate: Student of Warfare
  - resolve: all
expect:
  objects: {Student of Warfare: {pt: 3/3, has: [first strike]}}
