id: vanishing-twice-counts-down-twice
title: Two instances of vanishing each add and remove counters
why: It enters with 2 + 3 counters, and loses two in one upkeep.
rules: [702.63c]
editions: {from: 2026}
cards: [{name: Twin Glass, cost: "{0}", type: Artifact, text: "Vanishing 2, vanishing 3"}]
players:
  alice: {hand: [Twin Glass]}
  bob: {}
script:
  - cast: Twin Glass
  - resolve: all
  - {advance: draw, turn: 2}
expect:
  objects: {Twin Glass: {counters: {time: 3}}}
