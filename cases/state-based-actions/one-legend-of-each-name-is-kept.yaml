id: one-legend-of-each-name-is-kept
title: A player with two pairs of legends keeps one from each pair
why: Each name is its own group, with its own survivor.
rules: [704.5j]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: ["2 Isamaru, Hound of Konda", 2 Jasmine Boreal]}
  bob: {}
expect:
  players:
    alice:
      battlefield: ["Isamaru, Hound of Konda", Jasmine Boreal]
      graveyard: ["Isamaru, Hound of Konda", Jasmine Boreal]
