id: destroyed-permanent-goes-to-its-owner
title: A destroyed permanent goes to its owner's graveyard unless it regenerates
why: >-
  The shield replaces the destruction of the Skeletons. The Bears, which Alice only controls, go to Bob's
  graveyard.
rules: [701.8a, 701.8c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Drudge Skeletons, {card: Grizzly Bears, owner: bob}, Swamp, 4 Plains]
    hand: [Day of Judgment]
  bob: {}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Day of Judgment
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: battlefield, tapped: true}}
  players: {bob: {graveyard: [Grizzly Bears]}}
