id: populate-copies-a-creature-token
title: Populating copies a creature token of its player's
why: >-
  The Bird that was just created is Alice's only creature token, so she gets a second.
rules: [701.36a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Eyes in the Skies]}
  bob: {}
script:
  - cast: Eyes in the Skies
  - resolve: all
expect:
  count: [{zone: battlefield, token: true, pt: 1/1, has: [flying], is: 2}]
