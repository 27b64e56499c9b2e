id: moved-counters-leave-one-creature-for-another
title: Fate Transfer moves every counter, and they cancel with those already there
why: Moving takes the counters off the first creature and puts them on the second.
rules: [122.5, 704.5q]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+1: 3, charge: 1}}
      - {card: Hill Giant, counters: {-1/-1: 1}}
      - 2 Island
    hand: [Fate Transfer]
  bob: {}
script:
  - cast: Fate Transfer
    targets: [Grizzly Bears, Hill Giant]
  - resolve: top
expect:
  objects:
    Grizzly Bears: {pt: 2/2, counters: {}}
    Hill Giant: {pt: 5/5, counters: {+1/+1: 2, charge: 1}}
