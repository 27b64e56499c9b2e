id: gift-of-a-fish-adds-a-target
title: The promise of a tapped Fish adds the target of the spell's promised part
why: Without the promise, the spell can be cast with the player as its only target.
rules: [702.174f, 702.174m]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island], hand: [Mind Spiral]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Mind Spiral, targets: [alice], legal: true}
  - {cast: Mind Spiral, costs: [gift], targets: [alice, Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {tapped: true}}
  players: {alice: {hand: 3}}
  count: [{name: Fish, controller: bob, tapped: true, pt: 1/1, with: {colors: [blue]}, is: 1}]
