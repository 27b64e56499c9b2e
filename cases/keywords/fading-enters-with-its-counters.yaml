id: fading-enters-with-its-counters
title: A permanent with fading enters with that many fade counters
why: Blastoderm has fading 3.
rules: [702.32a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Forest], hand: [Blastoderm]}
  bob: {}
script:
  - cast: Blastoderm
  - resolve: all
expect:
  objects: {Blastoderm: {counters: {fade: 3}}}
