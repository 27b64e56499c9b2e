id: sweeper-spares-creatures-out-of-range
title: Pyroclasm deals no damage to a creature out of range
why: The spell does all that it can within one seat of its controller, and nothing beyond.
rules: [801.10, 801.2b]
examples: [801.10/1]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [{card: Hill Giant, as: own}, 2 Mountain], hand: [Pyroclasm]}
  bob: {battlefield: [{card: Hill Giant, as: left}]}
  carol: {battlefield: [{card: Hill Giant, as: far}]}
  dave: {battlefield: [{card: Hill Giant, as: right}]}
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {own: {damage: 2}, left: {damage: 2}, far: {damage: 0}, right: {damage: 2}}
