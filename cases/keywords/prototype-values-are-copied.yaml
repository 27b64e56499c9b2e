id: prototype-values-are-copied
title: A copy of a prototyped permanent has the inset values
why: They are its copiable values.
rules: [718.3d, 718.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, 4 Island], hand: [Blitz Automaton, Clone]}
  bob: {}
script:
  - {cast: Blitz Automaton, costs: [prototype], pay: [3 Mountain]}
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {pt: 3/2, colors: [red]}}
