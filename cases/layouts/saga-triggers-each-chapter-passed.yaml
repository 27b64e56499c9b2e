id: saga-triggers-each-chapter-passed
title: Two lore counters at once trigger both chapters that they reach
why: Doubling Season doubles the counter that it enters with, and each chapter's Knight.
rules: [714.2b, 714.3a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains, Doubling Season], hand: [History of Benalia]}
  bob: {}
script:
  - cast: History of Benalia
  - resolve: all
expect:
  count: [{name: Knight, is: 4}]
