id: copy-enters-with-the-exceptions-counters
title: A copy enters with the counters that its exception gives
why: Altered Ego is a Giant with X counters.
rules: [707.9]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Forest, Hill Giant], hand: [Altered Ego]}
  bob: {}
script:
  - {cast: Altered Ego, x: 2}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Altered Ego: {pt: 5/5}}
