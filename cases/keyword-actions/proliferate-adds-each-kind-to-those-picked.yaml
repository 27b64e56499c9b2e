id: proliferate-adds-each-kind-to-those-picked
title: Proliferating adds one counter of each kind to the permanents and players picked
why: >-
  The Giant gets one of each of its two kinds, and Bob a poison counter. The Bears are not picked, and Alice
  has no counter to add to.
rules: [701.34a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 2, charge: 1}}, 2 Island]
    hand: [Contentious Plan]
  bob: {poison: 3, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}
script:
  - cast: Contentious Plan
  - resolve: all
    choices: [{pick: [Hill Giant, bob]}]
expect:
  objects: {Hill Giant: {counters: {+1/+1: 3, charge: 2}}, Grizzly Bears: {counters: {+1/+1: 1}}}
  players: {bob: {poison: 4}}
