id: shuffle-of-no-cards-still-shuffles
title: Shuffling no cards into a library still shuffles it
why: >-
  The Shaman targets Bob and none of his cards. He shuffles, and the Probe triggers.
rules: [701.24d]
editions: {from: 2026}
examples: [701.24d/1]
players:
  alice: {battlefield: [Psychogenic Probe, 3 Forest], hand: [Loaming Shaman]}
  bob: {}
script:
  - cast: Loaming Shaman
  - resolve: all
    choices: [{targets: [bob]}]
expect:
  players: {bob: {life: 18}}
