id: revealed-card-stays-on-top
title: A card that is revealed and left alone stays where it was
why: >-
  The Branchwalker reveals a Shock, and Alice keeps it. It is still the top card of her library.
rules: [701.20a, 701.20b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Merfolk Branchwalker], library: [Shock, Island]}
  bob: {}
script:
  - cast: Merfolk Branchwalker
  - resolve: all
    choices: [{may: false}]
expect:
  objects: {Merfolk Branchwalker: {pt: 3/2}}
  players: {alice: {library_top: [Shock, Island]}}
