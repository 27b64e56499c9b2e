id: flash-for-a-price-may-be-begun
title: Rout can be cast in an opponent's turn by a player who pays two more
why: >-
  With only its five mana it cannot.
rules: [601.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant]
  bob:
    battlefield: [7 Plains]
    hand: [Rout]
script:
  - cast: Rout
    pay: [5 Plains]
    illegal: true
  - cast: Rout
    pay: [7 Plains]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
