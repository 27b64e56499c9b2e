id: copy-of-a-double-faced-card-cannot-transform
title: A single-faced card that copies a double-faced one cannot transform
why: Moonmist turns the Ironsmith over and leaves Clone as it is.
rules: [712.9]
examples: [712.9/1]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, 2 Forest, Village Ironsmith], hand: [Clone, Moonmist]}
  bob: {}
script:
  - {cast: Clone, pay: [4 Island]}
  - {resolve: all, choices: [{may: true}]}
  - cast: Moonmist
  - resolve: all
expect:
  objects: {Clone: {pt: 1/1}, Village Ironsmith: {pt: 3/1}}
