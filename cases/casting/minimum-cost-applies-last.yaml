id: minimum-cost-applies-last
title: Trinisphere raises a reduced cost back to three
why: An effect on the total cost comes after all increases and reductions.
rules: [601.2f]
editions: {from: 2014}
players:
  alice: {battlefield: [Helm of Awakening, 2 Mountain], hand: [Gray Ogre, Mountain]}
  bob: {battlefield: [Trinisphere]}
script:
  - cast: Gray Ogre
    illegal: true
  - play: Mountain
  - cast: Gray Ogre
expect:
  stack: [Gray Ogre]
  objects: {Mountain: {tapped: true}}
