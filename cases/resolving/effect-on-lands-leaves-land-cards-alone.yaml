id: effect-on-lands-leaves-land-cards-alone
title: Nature's Revolt does not make a land card in a graveyard a creature
why: >-
  An effect that names no zone is about permanents, so Raise Dead cannot target the Forest.
rules: [609.2]
examples: [609.2/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Nature's Revolt, Swamp]
    hand: [Raise Dead]
    graveyard: [Forest, Grizzly Bears]
  bob: {}
script:
  - cast: Raise Dead
    targets: [Forest]
    illegal: true
  - cast: Raise Dead
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
