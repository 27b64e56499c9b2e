id: evoke-is-forgotten-by-a-flickered-creature
title: An evoked creature that is flickered in response stays
why: >-
  The new Mulldrifter was not evoked, and the waiting trigger cannot find it. It has entered twice, for four
  cards.
rules: [702.74a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island, Plains], hand: [Mulldrifter, Cloudshift]}
  bob: {}
script:
  - {cast: Mulldrifter, costs: [evoke], pay: [3 Island]}
  - resolve: top
  - {cast: Cloudshift, targets: [Mulldrifter]}
  - resolve: all
expect:
  objects: {Mulldrifter: {zone: battlefield}}
  players: {alice: {hand: 4}}
