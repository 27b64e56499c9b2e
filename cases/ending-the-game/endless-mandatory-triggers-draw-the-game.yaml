id: endless-mandatory-triggers-draw-the-game
title: Three Oblivion Rings with nothing else to exile draw the game
why: Each must exile another, which brings the third back, and no player has a choice that ends it.
rules: [104.4b]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Oblivion Ring, as: first}, 6 Plains]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
  bob: {}
script:
  - cast: second
  - resolve: all
  - cast: third
  - resolve: all
expect:
  result: draw
