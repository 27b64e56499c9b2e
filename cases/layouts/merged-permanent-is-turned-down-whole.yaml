id: merged-permanent-is-turned-down-whole
title: A merged permanent that is turned face down loses the abilities of all its cards
why: Turned up again by its morph, it has the Heron's flying back.
rules: [730.2f]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Island, Wall of Deceit], hand: [Dreamtail Heron]}
  bob: {}
script:
  - {cast: Dreamtail Heron, costs: [mutate], targets: [Wall of Deceit]}
  - {resolve: all, choices: [{option: under}]}
  - activate: Wall of Deceit
  - resolve: all
  - expect: {objects: {Wall of Deceit: {pt: 2/2, lacks: [flying]}}}
  - turn_face_up: Wall of Deceit
expect:
  objects: {Wall of Deceit: {pt: 0/5, has: [flying]}}
