id: prohibition-stops-only-later-events
title: Skullcrack stops later life gain and leaves earlier gains alone
why: An effect that forbids something works from the time it exists, and undoes nothing.
rules: [614.17, 614.17a]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Plains, 2 Mountain]
    hand: [2 Sacred Nectar, Skullcrack]
  bob: {}
script:
  - cast: Sacred Nectar
  - resolve: all
  - cast: Skullcrack
    targets: [bob]
  - resolve: all
  - expect: {players: {alice: {life: 24}, bob: {life: 17}}}
  - cast: Sacred Nectar
  - resolve: all
expect:
  players: {alice: {life: 24}}
