id: search-by-each-player-finds-in-turn-order
title: When each player may search, each decides for their own library
why: >-
  Alice finds a land, and Bob declines to search. Only her library is shuffled.
rules: [701.23i]
editions: {from: 2026}
players:
  alice: {battlefield: [Veteran Explorer, Psychogenic Probe, Mountain], hand: [Shock], library: [Island]}
  bob: {library: [Swamp]}
script:
  - {cast: Shock, targets: [Veteran Explorer]}
  - resolve: all
    choices: [{may: true, by: alice}, {may: false, by: bob}, {pick: [Island]}]
expect:
  objects: {Veteran Explorer: {zone: graveyard}, Island: {zone: battlefield}, Swamp: {zone: library}}
  players: {alice: {life: 18}}
