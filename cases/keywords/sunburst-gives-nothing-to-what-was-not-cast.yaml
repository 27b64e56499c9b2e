id: sunburst-gives-nothing-to-what-was-not-cast
title: A permanent that returns to the battlefield gets no counters from sunburst
why: The flickered Prism is a new object for which no mana was spent.
rules: [702.44b]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Island, 3 Plains], hand: [Pentad Prism, Flicker]}
  bob: {}
script:
  - {cast: Pentad Prism, pay: [Forest, Island]}
  - resolve: all
  - expect: {objects: {Pentad Prism: {counters: {charge: 2}}}}
  - {cast: Flicker, targets: [Pentad Prism], pay: [2 Plains]}
  - resolve: all
expect:
  objects: {Pentad Prism: {zone: battlefield, counters: {}}}
