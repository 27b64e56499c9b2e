id: own-name-means-this-object
title: An ability that speaks of its own card leaves a namesake alone
why: >-
  Only the Shade whose ability was activated grows.
rules: [201.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Frozen Shade, as: first}, {card: Frozen Shade, as: second}, Swamp]
  bob: {}
script:
  - activate: first
  - resolve: all
expect:
  objects: {first: {pt: 1/2}, second: {pt: 0/1}}
