id: mana-value-of-two-or-color
title: A hybrid symbol counts as its larger half for mana value
why: >-
  Spectral Procession has mana value 6 though three Plains paid for it.
rules: [202.3f]
examples: [202.3f/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Spectral Procession]
  bob:
    battlefield: [2 Island]
    hand: [Disdainful Stroke]
script:
  - cast: Spectral Procession
  - cast: Disdainful Stroke
    targets: [Spectral Procession]
  - resolve: all
expect:
  objects: {Spectral Procession: {zone: graveyard}}
  count: [{name: Spirit, is: 0}]
