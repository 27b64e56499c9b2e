id: token-copy-of-a-clone-has-one-face
title: A token copy of a Clone is not double-faced, whatever the Clone copies
why: Only the real Ironsmith transforms.
rules: [707.8a]
examples: [707.8a/2]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island, 2 Forest, Village Ironsmith], hand: [Clone, Cackling Counterpart, Moonmist]}
  bob: {}
script:
  - {cast: Clone, pay: [4 Island]}
  - {resolve: all, choices: [{may: true}]}
  - {cast: Cackling Counterpart, targets: [Clone], pay: [3 Island]}
  - resolve: all
  - cast: Moonmist
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 3/1, is: 1}, {zone: battlefield, pt: 1/1, is: 2}]
