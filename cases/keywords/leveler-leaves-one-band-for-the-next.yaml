id: leveler-leaves-one-band-for-the-next
title: A leveler has only the band of its level, and can go on past the last
why: >-
  At level 7 the Student has double strike in place of first strike. It can still level up, and stays so at
  8.
rules: [711.2, 711.2a, 711.2b, 711.4, 107.8, 107.8a, 107.8b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Student of Warfare, counters: {level: 6}}, 2 Plains]}
  bob: {}
script:
  - expect: {objects: {Student of Warfare: {pt: 3/3}}}
  - activate: Student of Warfare
  - resolve: all
  - expect: {objects: {Student of Warfare: {pt: 4/4, has: [double strike], lacks: [first strike]}}}
  - activate: Student of Warfare
  - resolve: all
expect:
  objects: {Student of Warfare: {counters: {level: 8}, pt: 4/4}}
