id: counters-stay-when-their-destination-cannot-take-them
title: Counters cannot be moved onto a creature that cannot get counters
why: Since they cannot be put on the second creature, they are not taken off the first.
rules: [122.5]
editions: {from: 2019}
players:
  alice:
    battlefield: [{card: Hill Giant, counters: {-1/-1: 2}}, Melira's Keepers, 2 Island]
    hand: [Fate Transfer]
  bob: {}
script:
  - cast: Fate Transfer
    targets: [Hill Giant, Melira's Keepers]
  - resolve: top
expect:
  objects: {Hill Giant: {counters: {-1/-1: 2}}, Melira's Keepers: {counters: {}}}
