id: ascend-gives-a-blessing-that-lasts
title: The tenth permanent gives the city's blessing at once, and for good
why: No ability goes on the stack, and the Sentry keeps its bonus when Memnite has gone again.
rules: [702.131b, 702.131c]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Island, Snubhorn Sentry], hand: [Memnite, Unsummon]}
  bob: {}
script:
  - expect: {objects: {Snubhorn Sentry: {pt: 0/3}}}
  - cast: Memnite
  - resolve: top
  - expect: {stack: 0, objects: {Snubhorn Sentry: {pt: 3/3}}}
  - {cast: Unsummon, targets: [Memnite]}
  - resolve: all
expect:
  objects: {Snubhorn Sentry: {pt: 3/3}, Memnite: {zone: hand}}
