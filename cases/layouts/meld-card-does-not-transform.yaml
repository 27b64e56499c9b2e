id: meld-card-does-not-transform
title: A meld card ignores an instruction to transform
why: Moonmist transforms the other Human.
rules: [712.4c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest, Midnight Scavengers, Village Ironsmith], hand: [Moonmist]}
  bob: {}
script:
  - cast: Moonmist
  - resolve: all
expect:
  objects: {Midnight Scavengers: {pt: 3/3}, Village Ironsmith: {pt: 3/1}}
