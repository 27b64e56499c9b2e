id: three-players-pass-in-turn-order
title: With three players a spell resolves only after all three have passed
why: Priority goes round the table, and two passes are not enough.
rules: [117.3d, 117.4, 405.5]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {}
  carol: {}
script:
  - cast: Grizzly Bears
  - pass: alice
  - expect: {priority: bob}
  - pass: bob
  - expect: {priority: carol, stack: [Grizzly Bears]}
  - pass: carol
expect:
  priority: alice
  stack: []
  objects: {Grizzly Bears: {zone: battlefield}}
