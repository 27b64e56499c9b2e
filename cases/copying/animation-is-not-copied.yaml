id: animation-is-not-copied
title: A copy of an animated artifact is that artifact, and no creature
why: Clone has Chimeric Staff's printed values.
rules: [707.2]
examples: [707.2/1]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Chimeric Staff], hand: [Clone]}
  bob: {}
script:
  - {activate: Chimeric Staff, x: 2}
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {types: [Artifact], current_name: Chimeric Staff}}
