id: loyalty-cost-needs-the-counters
title: A planeswalker cannot pay more loyalty than it has
why: >-
  With three counters Jace can pay one and not ten.
rules: [606.6, 606.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Jace Beleren]
  bob: {}
script:
  - activate: Jace Beleren
    ability: 3
    targets: [bob]
    illegal: true
  - activate: Jace Beleren
    ability: 2
    targets: [bob]
expect:
  objects: {Jace Beleren: {counters: {loyalty: 2}}}
