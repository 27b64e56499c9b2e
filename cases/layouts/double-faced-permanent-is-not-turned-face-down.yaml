id: double-faced-permanent-is-not-turned-face-down
title: A double-faced permanent cannot be turned face down
why: As a copy of Wall of Deceit the Gargoyle has the ability, which does nothing.
rules: [712.16]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Forest, Thraben Gargoyle, Wall of Deceit], hand: [Cytoshape]}
  bob: {}
script:
  - {cast: Cytoshape, targets: [Thraben Gargoyle]}
  - {resolve: all, choices: [{pick: [Wall of Deceit]}]}
  - activate: Thraben Gargoyle
  - resolve: all
expect:
  objects: {Thraben Gargoyle: {face_up: true, pt: 0/5}}
