id: ward-ignores-its-controllers-spells
title: Ward does not trigger for its controller's own spell
why: Only the Growth is on the stack, and it resolves with nothing more paid.
rules: [702.21a]
editions: {from: 2026}
players:
  alice: {battlefield: [Tomakul Honor Guard, Forest], hand: [Giant Growth]}
  bob: {}
script:
  - {cast: Giant Growth, targets: [Tomakul Honor Guard]}
  - expect: {stack: [Giant Growth]}
  - resolve: all
expect:
  objects: {Tomakul Honor Guard: {pt: 6/4}}
