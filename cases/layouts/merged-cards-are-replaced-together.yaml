id: merged-cards-are-replaced-together
title: A replacement of a merged permanent's death takes all its cards
why: Rest in Peace exiles both.
rules: [730.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Giant Spider], hand: [Dreamtail Heron]}
  bob: {battlefield: [3 Swamp, Rest in Peace], hand: [Murder]}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {resolve: all, choices: [{option: under}]}
  - {cast: Murder, targets: [Giant Spider]}
  - resolve: all
expect:
  players: {alice: {exile: [Giant Spider, Dreamtail Heron]}}
