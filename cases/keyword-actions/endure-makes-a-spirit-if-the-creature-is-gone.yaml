id: endure-makes-a-spirit-if-the-creature-is-gone
title: A creature that has left endures as a Spirit
why: >-
  No counter can be put on the dead Kin-Guard, so Alice gets the token.
rules: [701.63a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Fortress Kin-Guard]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Fortress Kin-Guard
  - resolve: top
  - {cast: Shock, targets: [Fortress Kin-Guard]}
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, pt: 1/1, with: {colors: [white], subtypes: [Spirit]}, is: 1}]
