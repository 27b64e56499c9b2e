id: compleated-keeps-loyalty-for-mana
title: A compleated planeswalker paid for with mana alone has all its loyalty
why: At 1 life Alice cannot pay with life.
rules: [702.150a]
editions: {from: 2026}
players:
  alice: {life: 1, battlefield: [2 Forest, 2 Plains], hand: [{card: "Ajani, Sleeper Agent", as: ajani}]}
  bob: {}
script:
  - cast: ajani
  - resolve: all
expect:
  objects: {ajani: {counters: {loyalty: 4}}}
