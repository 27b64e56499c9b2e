id: aura-spell-targets
title: An Aura spell targets what it will enchant
why: >-
  Shroud keeps it off the Lookout, and it enters attached to the Bears.
rules: [115.1b, 303.4a, 303.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, Elvish Lookout, Grizzly Bears]
    hand: [Holy Strength]
  bob: {}
script:
  - cast: Holy Strength
    targets: [Elvish Lookout]
    illegal: true
  - cast: Holy Strength
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Holy Strength: {attached_to: Grizzly Bears}}
