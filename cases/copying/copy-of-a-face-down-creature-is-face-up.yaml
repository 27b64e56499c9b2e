id: copy-of-a-face-down-creature-is-face-up
title: A copy of a face-down creature is a face-up nameless 2/2
why: Those are the Demon's copiable values, and status is not copied.
rules: [707.2, 708.2]
examples: [707.2/2]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island], hand: [Grinning Demon, Clone]}
  bob: {}
script:
  - {cast: Grinning Demon, costs: [morph]}
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {face_up: true, pt: 2/2, colors: [], subtypes: []}}
