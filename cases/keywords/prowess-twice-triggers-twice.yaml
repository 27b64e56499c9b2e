id: prowess-twice-triggers-twice
title: Two instances of prowess each give +1/+1
why: Thor has two, and each triggers for the one spell.
rules: [702.108b]
editions: {from: 2026}
players:
  alice: {battlefield: [Thor Odinson, Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - expect: {stack: 3}
  - resolve: all
expect:
  objects: {Thor Odinson: {pt: 6/6}}
  players: {bob: {life: 18}}
