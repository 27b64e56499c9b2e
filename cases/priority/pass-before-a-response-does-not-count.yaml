id: pass-before-a-response-does-not-count
title: A pass made before the latest spell was cast does not count towards resolving it
why: >-
  Alice passed, but Bob then acted. His pass is the first of a new series, so Alice gets priority with both
  spells waiting.
rules: [117.4, 117.3d]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Grizzly Bears
  - pass: alice
  - cast: Shock
    targets: [alice]
  - pass: bob
expect:
  stack: [Shock, Grizzly Bears]
  priority: alice
