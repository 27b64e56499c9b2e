id: compleated-loses-loyalty-for-life
title: A compleated planeswalker has two counters fewer for a symbol paid with life
why: Three lands leave the Phyrexian symbol to be paid with 2 life, so he has 2 loyalty and not 4.
rules: [702.150a]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, 2 Plains], hand: [{card: "Ajani, Sleeper Agent", as: ajani}]}
  bob: {}
script:
  - cast: ajani
  - resolve: all
expect:
  objects: {ajani: {counters: {loyalty: 2}}}
  players: {alice: {life: 18}}
