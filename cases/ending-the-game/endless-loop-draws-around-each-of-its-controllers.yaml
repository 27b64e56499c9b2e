id: endless-loop-draws-around-each-of-its-controllers
title: An endless loop of two players' permanents is a draw for the neighbours of both
why: One of the three Rings is Bob's, so Carol is drawn in as well, although she is out of Alice's range.
rules: [104.4f, 801.16]
editions: {from: 2014}
range_of_influence: 1
players:
  alice:
    battlefield: [6 Plains]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
  bob: {battlefield: [{card: Oblivion Ring, as: first}]}
  carol: {}
  dave: {}
  erin: {}
  frank: {}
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
    carol: {drew: true, lost: false}
    dave: {drew: false, lost: false}
    erin: {drew: false, lost: false}
    frank: {drew: true, lost: false}
