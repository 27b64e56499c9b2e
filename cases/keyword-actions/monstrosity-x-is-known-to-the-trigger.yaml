id: monstrosity-x-is-known-to-the-trigger
title: The X of monstrosity is the X of the ability that triggers on it
why: >-
  X is 2, so the Broodmaster gets two counters and then creates two 2/2 tokens.
rules: [701.37c]
editions: {from: 2026}
players:
  alice: {battlefield: [Hydra Broodmaster, 5 Forest]}
  bob: {}
script:
  - {activate: Hydra Broodmaster, x: 2}
  - resolve: all
expect:
  objects: {Hydra Broodmaster: {pt: 9/9}}
  count: [{zone: battlefield, token: true, pt: 2/2, is: 2}]
