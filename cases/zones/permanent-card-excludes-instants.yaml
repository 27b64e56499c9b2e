id: permanent-card-excludes-instants
title: A land is a permanent card and an instant is not
why: >-
  Only a card that could be on the battlefield fits.
rules: [110.4a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Nature's Spiral]
    graveyard: [Shock, Swamp]
  bob: {}
script:
  - cast: Nature's Spiral
    targets: [Shock]
    illegal: true
  - cast: Nature's Spiral
    targets: [Swamp]
  - resolve: all
expect:
  objects: {Swamp: {zone: hand}}
