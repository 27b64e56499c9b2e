id: job-select-brings-a-hero
title: Job select makes a 1/1 colorless Hero and attaches the Equipment to it
why: With the Fist, the Hero is 2/1.
rules: [702.182a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Monk's Fist]}
  bob: {}
script:
  - cast: Monk's Fist
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, pt: 2/1, with: {colors: [], is: [Hero]}, is: 1}]
