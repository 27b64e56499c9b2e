id: kindred-instant-is-cast-as-an-instant
title: Tarfire is cast in an opponent's turn and goes to the graveyard
why: >-
  A kindred card is cast and resolves by the rules of its other type.
rules: [308.1]
editions: {from: 2026}
players:
  alice: {}
  bob:
    battlefield: [Mountain]
    hand: [Tarfire]
script:
  - cast: Tarfire
    targets: [alice]
  - resolve: all
expect:
  objects: {Tarfire: {zone: graveyard}}
  players: {alice: {life: 18}}
