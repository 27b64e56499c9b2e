id: doubled-power-is-a-bonus-fixed-on-resolution
title: Doubling power adds a fixed amount that outlasts a new base power
why: >-
  The Giant gets +3/+0. When it then becomes a 1/1, that bonus still applies, and is not worked out again.
rules: [701.10a, 701.10b]
editions: {from: 2026}
players:
  alice: {battlefield: [Hill Giant, 2 Mountain, 2 Island], hand: [Unleash Fury, Turn to Frog]}
  bob: {}
script:
  - {cast: Unleash Fury, targets: [Hill Giant], pay: [2 Mountain]}
  - resolve: all
  - expect: {objects: {Hill Giant: {pt: 6/3}}}
  - {cast: Turn to Frog, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 4/1}}
