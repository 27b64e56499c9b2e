id: merged-permanent-dies-once
title: A merged permanent dies once, and all its cards go to the graveyard
why: Moonlit Wake counts one creature.
rules: [730.3]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Giant Spider, Moonlit Wake], hand: [Dreamtail Heron]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {resolve: all, choices: [{option: under}]}
  - {cast: Murder, targets: [Giant Spider]}
  - resolve: all
expect:
  players: {alice: {life: 21, graveyard: [Giant Spider, Dreamtail Heron]}}
