id: shuffle-of-an-empty-library-triggers
title: Shuffling an empty library is still a shuffle
why: >-
  Alice takes her last card and shuffles nothing. The Probe triggers.
rules: [701.24a, 701.24e]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Shock]}
  bob: {battlefield: [Psychogenic Probe]}
script:
  - cast: Demonic Tutor
  - resolve: all
    choices: [{pick: [Shock], optional: true}]
expect:
  players: {alice: {life: 18, hand: [Shock]}}
