id: static-ability-applies-without-the-stack
title: Glorious Anthem's bonus is there as soon as the enchantment is
why: >-
  A static ability is never put on the stack, so there is no moment to respond between the permanent
  arriving and its effect.
rules: [117.2b, 405.6b, 604.1]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, 3 Plains], hand: [Glorious Anthem]}
  bob: {battlefield: [Gray Ogre]}
script:
  - cast: Glorious Anthem
  - expect: {objects: {Grizzly Bears: {pt: 2/2}}}
  - resolve: top
expect:
  stack: []
  objects: {Grizzly Bears: {pt: 3/3}, Gray Ogre: {pt: 2/2}}
