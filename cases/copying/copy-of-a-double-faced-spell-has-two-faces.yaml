id: copy-of-a-double-faced-spell-has-two-faces
title: A copy of a double-faced spell becomes a token that can transform
why: Moonmist turns both over.
rules: [707.10g]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Island, 3 Forest], hand: [Village Ironsmith, Double Major, Moonmist]}
  bob: {}
script:
  - {cast: Village Ironsmith, pay: [2 Mountain]}
  - {cast: Double Major, targets: [Village Ironsmith]}
  - resolve: all
  - cast: Moonmist
  - resolve: all
expect:
  count: [{zone: battlefield, pt: 3/1, is: 2}]
