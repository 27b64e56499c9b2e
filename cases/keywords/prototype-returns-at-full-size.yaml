id: prototype-returns-at-full-size
title: A prototyped permanent that leaves and returns has its normal values
why: The new object was not cast as a prototyped spell.
rules: [718.4]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, Plains], hand: [Blitz Automaton, Cloudshift]}
  bob: {}
script:
  - {cast: Blitz Automaton, costs: [prototype], pay: [3 Mountain]}
  - resolve: all
  - {cast: Cloudshift, targets: [Blitz Automaton]}
  - resolve: all
expect:
  objects: {Blitz Automaton: {pt: 6/4, colors: []}}
