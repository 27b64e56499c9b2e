id: ripple-twice-triggers-twice
title: Two instances of ripple each reveal cards
why: Each trigger puts one card on the bottom, which leaves the third card on top.
rules: [702.60b]
editions: {from: 2026}
cards: [{name: Twin Wave, cost: "{0}", type: Artifact, text: "Ripple 1, ripple 1"}]
players:
  alice: {hand: [Twin Wave], library: [2 Forest, Swamp]}
  bob: {}
script:
  - cast: Twin Wave
  - {resolve: all, choices: [{may: true, times: 2}]}
expect:
  players: {alice: {library_top: [Swamp]}}
