id: copy-makes-its-own-choice
title: A copy makes its own choice as it enters
why: The Automaton names Bear and its Clone names Giant, so each creature gets one bonus.
rules: [707.6, 707.7]
examples: [707.6/1]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island, Hill Giant, Grizzly Bears], hand: [Adaptive Automaton, Clone]}
  bob: {}
script:
  - cast: Adaptive Automaton
  - {resolve: all, choices: [{type: Bear}]}
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Adaptive Automaton]}, {type: Giant}]}
expect:
  objects: {Grizzly Bears: {pt: 3/3}, Hill Giant: {pt: 4/4}}
