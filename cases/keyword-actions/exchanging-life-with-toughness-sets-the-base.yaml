id: exchanging-life-with-toughness-sets-the-base
title: Toughness that is exchanged for a life total is set beneath its bonuses
why: >-
  With the Anthem the Tree is 1/14, so Alice goes to 14. Its toughness is set to her 5, and the Anthem then
  adds to that.
rules: [701.12g]
editions: {from: 2026}
players:
  alice: {life: 5, battlefield: [Tree of Redemption, Glorious Anthem]}
  bob: {}
script:
  - activate: Tree of Redemption
  - resolve: all
expect:
  objects: {Tree of Redemption: {pt: 1/6}}
  players: {alice: {life: 14}}
