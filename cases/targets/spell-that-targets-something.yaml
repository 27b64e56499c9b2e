id: spell-that-targets-something
title: Turn Aside looks at what a spell targets
why: >-
  Only the Shock aimed at Bob's permanent fits.
rules: [115.9b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
  bob:
    battlefield: [Island, Grizzly Bears]
    hand: [Turn Aside]
script:
  - cast: Lightning Bolt
    targets: [bob]
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Turn Aside
    targets: [Lightning Bolt]
    illegal: true
  - cast: Turn Aside
    targets: [Shock]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
  players: {bob: {life: 17}}
