id: prototype-has-its-smaller-values
title: A prototyped spell becomes a permanent with the inset cost, colour and size
why: >-
  It is a red 3/2 that keeps haste, and with mana value 3 it can be smothered. In the graveyard it is
  colourless again.
rules: [702.160a, 718.2, 718.3, 718.3a, 718.3b, 718.5]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Blitz Automaton]}
  bob: {battlefield: [2 Swamp], hand: [Smother]}
script:
  - {cast: Blitz Automaton, costs: [prototype]}
  - resolve: all
  - expect: {objects: {Blitz Automaton: {pt: 3/2, colors: [red], has: [haste], types: [Artifact, Creature]}}}
  - {cast: Smother, targets: [Blitz Automaton]}
  - resolve: all
expect:
  objects: {Blitz Automaton: {zone: graveyard, colors: []}}
