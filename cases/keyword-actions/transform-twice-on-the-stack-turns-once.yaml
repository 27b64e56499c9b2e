id: transform-twice-on-the-stack-turns-once
title: A permanent's ability does not transform it if it has transformed since the activation
why: >-
  The upper ability turns the Gargoyle over. The lower one was on the stack by then, and is ignored.
rules: [701.27a, 701.27f]
editions: {from: 2026}
players:
  alice: {battlefield: [Thraben Gargoyle, 12 Plains]}
  bob: {}
script:
  - activate: Thraben Gargoyle
  - activate: Thraben Gargoyle
  - resolve: all
expect:
  objects: {Thraben Gargoyle: {pt: 4/2}}
