id: mandatory-trigger-must-take-the-only-target
title: Flametongue Kavu alone on the battlefield has to target itself
why: A target must be chosen if a legal one exists, however unwelcome.
rules: [603.3d]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  bob: {}
script:
  - cast: Flametongue Kavu
  - resolve: all
expect:
  objects: {Flametongue Kavu: {zone: graveyard}}
