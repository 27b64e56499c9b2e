id: shuffle-leaves-out-the-card-that-was-found
title: A card that is to go on top is left out of the shuffle, which still triggers
why: >-
  The rest of the library is shuffled, so the Probe deals its damage. The Shock is on top.
rules: [701.24b]
editions: {from: 2026}
players:
  alice: {battlefield: [Swamp], hand: [Vampiric Tutor], library: [5 Island, Shock, 5 Island]}
  bob: {battlefield: [Psychogenic Probe]}
script:
  - cast: Vampiric Tutor
  - resolve: all
    choices: [{pick: [Shock]}]
expect:
  players: {alice: {life: 16, library_top: [Shock]}}
