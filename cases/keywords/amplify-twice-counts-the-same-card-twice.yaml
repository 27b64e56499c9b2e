id: amplify-twice-counts-the-same-card-twice
title: Each instance of amplify counts the revealed cards anew
why: One Bear card is revealed to each of the two abilities, which gives two counters.
rules: [702.38b]
editions: {from: 2026}
cards: [{name: Loud Bear, cost: "{G}", type: Creature - Bear, pt: 1/1, text: "Amplify 1, amplify 1"}]
players:
  alice: {battlefield: [Forest], hand: [Loud Bear, Grizzly Bears]}
  bob: {}
script:
  - cast: Loud Bear
  - {resolve: all, choices: [{may: true, times: 2, optional: true}, {pick: [Grizzly Bears], times: 2}]}
expect:
  objects: {Loud Bear: {counters: {+1/+1: 2}}}
