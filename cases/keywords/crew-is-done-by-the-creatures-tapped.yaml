id: crew-is-done-by-the-creatures-tapped
title: Only a creature that is tapped for crew crews the Vehicle
why: The Ace is tapped and gives first strike. The Fanatic is not, and gives no haste.
rules: [702.122b]
editions: {from: 2026}
players:
  alice: {battlefield: [Sky Skiff, Gearshift Ace, Speedway Fanatic]}
  bob: {}
script:
  - {activate: Sky Skiff, choices: [{pick: [Gearshift Ace]}]}
  - resolve: all
expect:
  objects: {Sky Skiff: {has: [first strike], lacks: [haste]}}
