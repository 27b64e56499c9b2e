id: back-face-is-not-cast
title: A nonmodal double-faced card is cast with its front face up
why: Nothing allows the back face to be cast.
rules: [712.11, 712.8c]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains], hand: [Thraben Gargoyle]}
  bob: {}
script:
  - {cast: Stonewing Antagonizer, illegal: true}
  - cast: Thraben Gargoyle
  - resolve: all
expect:
  objects: {Thraben Gargoyle: {pt: 2/2}}
