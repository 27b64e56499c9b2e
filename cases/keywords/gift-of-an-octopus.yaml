id: gift-of-an-octopus
title: A promised Octopus is an 8/8 for the opponent
why: It is blue, and comes when the permanent's trigger resolves.
rules: [702.174i]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest, 2 Island], hand: [Octomancer]}
  bob: {}
script:
  - {cast: Octomancer, costs: [gift]}
  - resolve: all
expect:
  count: [{name: Octopus, controller: bob, pt: 8/8, with: {colors: [blue]}, is: 1}]
