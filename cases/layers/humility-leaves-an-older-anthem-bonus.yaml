id: humility-leaves-an-older-anthem-bonus
title: Humility and an older Glorious Anthem make a creature 2/2
why: Humility sets the base size, and the Anthem adds to it whichever came first.
rules: [613.1f, 613.4b, 613.4c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Serra Angel, Glorious Anthem, 4 Plains]
    hand: [Humility]
  bob: {}
script:
  - cast: Humility
  - resolve: all
expect:
  objects: {Serra Angel: {pt: 2/2, lacks: [flying, vigilance]}}
