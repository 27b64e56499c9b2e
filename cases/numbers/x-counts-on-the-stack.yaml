id: x-counts-on-the-stack
title: The announced X counts toward a spell's mana value
why: >-
  Blaze for 3 has mana value 4, enough for Disdainful Stroke.
rules: [202.3e]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Mountain]
    hand: [Blaze]
  bob:
    battlefield: [2 Island]
    hand: [Disdainful Stroke]
script:
  - cast: Blaze
    targets: [bob]
    x: 3
  - cast: Disdainful Stroke
    targets: [Blaze]
  - resolve: all
expect:
  objects: {Blaze: {zone: graveyard}}
  players: {bob: {life: 20}}
