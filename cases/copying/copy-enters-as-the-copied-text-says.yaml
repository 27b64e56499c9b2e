id: copy-enters-as-the-copied-text-says
title: A copy enters tapped and with counters if the copied text says so
why: Clone is Skyshroud Behemoth before it enters.
rules: [707.5]
examples: [707.5/1]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Clone]}
  bob: {battlefield: [Skyshroud Behemoth]}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Clone: {tapped: true, counters: {fade: 2}}}
