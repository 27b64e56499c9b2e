id: counter-doubling-applies-to-entry-but-not-to-costs
title: Doubling Season doubles Jace's starting loyalty but not his +2
why: >-
  Entering with counters is a replacement effect and so counts as an effect. Paying a loyalty cost does not.
rules: [614.16]
editions: {from: 2014}
players:
  alice:
    battlefield: [Doubling Season, 3 Island]
    hand: [Jace Beleren]
  bob: {}
script:
  - cast: Jace Beleren
  - resolve: all
  - expect: {objects: {Jace Beleren: {counters: {loyalty: 6}}}}
  - activate: Jace Beleren
  - resolve: all
expect:
  objects: {Jace Beleren: {counters: {loyalty: 8}}}
