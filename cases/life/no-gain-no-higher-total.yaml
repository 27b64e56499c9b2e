id: no-gain-no-higher-total
title: A player who cannot gain life is not set to a higher total
why: >-
  Reaching 20 would be a gain.
rules: [119.7, 101.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [9 Plains]
    hand: [Blessed Wind]
    life: 5
  bob:
    battlefield: [Rampaging Ferocidon]
script:
  - cast: Blessed Wind
    targets: [alice]
  - resolve: all
expect:
  objects: {Blessed Wind: {zone: graveyard}}
  players: {alice: {life: 5}}
