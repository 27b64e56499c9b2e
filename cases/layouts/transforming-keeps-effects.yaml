id: transforming-keeps-effects
title: A permanent that transforms keeps the effects on it
why: Ironfang is a 3/1 with Giant Growth's +3/+3.
rules: [712.18]
examples: [712.18/1]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest, Village Ironsmith], hand: [Giant Growth, Moonmist]}
  bob: {}
script:
  - {cast: Giant Growth, targets: [Village Ironsmith]}
  - resolve: all
  - cast: Moonmist
  - resolve: all
expect:
  objects: {Village Ironsmith: {pt: 6/4}}
