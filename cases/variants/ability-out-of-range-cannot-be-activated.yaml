id: ability-out-of-range-cannot-be-activated
title: An ability open to every player cannot be activated from out of range
why: Alice can use her neighbour's Squallmonger, but not the one two seats away.
rules: [801.6]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [2 Forest]}
  bob: {battlefield: [{card: Squallmonger, as: near}]}
  carol: {battlefield: [{card: Squallmonger, as: far}]}
  dave: {}
script:
  - {activate: far, by: alice, illegal: true}
  - {activate: near, by: alice}
expect:
  stack: [{ability: near}]
