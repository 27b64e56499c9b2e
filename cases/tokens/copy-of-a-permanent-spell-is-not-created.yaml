id: copy-of-a-permanent-spell-is-not-created
title: Parallel Lives does not double the token that a copied creature spell becomes
why: >-
  The copy turns into a token, and nothing creates one.
rules: [111.13]
editions: {from: 2026}
players:
  alice:
    battlefield: [Parallel Lives, 3 Forest, Island]
    hand: [Grizzly Bears, Double Major]
  bob: {}
script:
  - cast: Grizzly Bears
    pay: [2 Forest]
  - cast: Double Major
    targets: [Grizzly Bears]
  - resolve: all
expect:
  count: [{token: true, zone: battlefield, pt: 2/2, is: 1}]
