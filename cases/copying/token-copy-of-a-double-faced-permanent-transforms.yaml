id: token-copy-of-a-double-faced-permanent-transforms
title: A token copy of a double-faced permanent has both faces
why: Moonmist transforms the token as well.
rules: [707.8a, 712.9]
examples: [707.8a/1]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island, 2 Forest, Village Ironsmith], hand: [Cackling Counterpart, Moonmist]}
  bob: {}
script:
  - {cast: Cackling Counterpart, targets: [Village Ironsmith], pay: [3 Island]}
  - resolve: all
  - cast: Moonmist
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 3/1, is: 2}]
