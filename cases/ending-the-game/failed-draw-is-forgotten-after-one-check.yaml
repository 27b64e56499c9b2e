id: failed-draw-is-forgotten-after-one-check
title: A failed draw under Platinum Angel does not lose the game once the Angel is gone
why: >-
  Only draws tried since the previous check count. That check came and went while the player could not lose.
rules: [704.5b]
editions: {from: 2014}
players:
  alice: {battlefield: [Platinum Angel, 3 Island], hand: [Divination], library: []}
  bob: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - cast: Divination
  - resolve: top
  - cast: Disenchant
    targets: [Platinum Angel]
  - resolve: top
expect:
  result: ongoing
  objects: {Platinum Angel: {zone: graveyard}}
