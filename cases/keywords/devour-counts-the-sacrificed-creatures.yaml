id: devour-counts-the-sacrificed-creatures
title: Devour gives counters for each creature sacrificed as it enters
why: >-
  Two creatures are devoured for two counters each, and the Chomper's trigger gains 2 life for each of them.
rules: [702.82a, 702.82b]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Goblin Piker, Hill Giant, 3 Swamp, 2 Forest], hand: [Marrow Chomper]}
  bob: {}
script:
  - cast: Marrow Chomper
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Grizzly Bears, Goblin Piker]}]}
expect:
  objects: {Marrow Chomper: {counters: {+1/+1: 4}}}
  players: {alice: {life: 24, graveyard: [Grizzly Bears, Goblin Piker]}}
