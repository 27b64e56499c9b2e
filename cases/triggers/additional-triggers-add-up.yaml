id: additional-triggers-add-up
title: Two Panharmonicons make an ability trigger three times, not four
why: Each adds one to the count, and neither applies to what the other added.
rules: [603.2d]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Panharmonicon, 3 Plains], hand: [Venerable Monk]}
  bob: {}
script:
  - cast: Venerable Monk
  - resolve: all
expect:
  players: {alice: {life: 26}}
