id: endless-loop-draws-only-for-players-in-range
title: With a limited range, one player's endless loop is a draw for her and her neighbours only
why: >-
  Alice controls all three Rings, which exile each other for ever. The two players out of her range play on.
rules: [104.4f, 801.16]
editions: {from: 2014}
range_of_influence: 1
players:
  alice:
    battlefield: [{card: Oblivion Ring, as: first}, 6 Plains]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
  bob: {}
  carol: {}
  dave: {}
  erin: {}
script:
  - cast: second
  - resolve: all
  - cast: third
  - resolve: all
expect:
  result: ongoing
  players:
    alice: {drew: true, lost: false}
    bob: {drew: true, lost: false}
    carol: {drew: false, lost: false}
    dave: {drew: false, lost: false}
    erin: {drew: true, lost: false}
