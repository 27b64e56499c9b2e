id: prototype-spell-is-copied-small
title: A copy of a prototyped spell is prototyped
why: The token that it becomes is a 3/2 too.
rules: [718.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, Island, Forest], hand: [Blitz Automaton, Double Major]}
  bob: {}
script:
  - {cast: Blitz Automaton, costs: [prototype], pay: [3 Mountain]}
  - {cast: Double Major, targets: [Blitz Automaton]}
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 3/2, is: 2}]
