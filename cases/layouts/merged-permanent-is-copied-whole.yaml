id: merged-permanent-is-copied-whole
title: A copy of a merged permanent has the abilities of all its cards
why: Merging changes the copiable values.
rules: [730.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Island, Giant Spider], hand: [Dreamtail Heron, Clone]}
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Giant Spider]}
  - {resolve: all, choices: [{option: under}]}
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {pt: 2/4, has: [flying, reach]}}
