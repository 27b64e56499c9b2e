id: saddle-is-done-by-the-creatures-tapped
title: A creature that is tapped for saddle saddles the Mount
why: That triggers the Vaulter, which gives the Jaguar flying.
rules: [702.171c]
editions: {from: 2026}
players:
  alice: {battlefield: [Alacrian Jaguar, Canyon Vaulter]}
  bob: {}
script:
  - {activate: Alacrian Jaguar, choices: [{pick: [Canyon Vaulter], optional: true}]}
  - resolve: all
expect:
  objects: {Alacrian Jaguar: {has: [flying]}}
