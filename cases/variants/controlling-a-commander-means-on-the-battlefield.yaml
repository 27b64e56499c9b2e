id: controlling-a-commander-means-on-the-battlefield
title: A commander in the command zone is not one that its owner controls
why: >-
  Flawless Maneuver is free only once the commander is a permanent.
rules: [903.3d]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [Plains]
    hand: [Flawless Maneuver]
    command: [{card: 'Isamaru, Hound of Konda', commander: true, as: hound}]
  bob:
    life: 40
script:
  - cast: Flawless Maneuver
    costs: [alternative]
    illegal: true
  - cast: hound
  - resolve: all
  - cast: Flawless Maneuver
    costs: [alternative]
  - resolve: all
expect:
  objects: {hound: {has: [indestructible]}}
