id: limit-of-two-attackers-takes-two-of-three-that-must
title: Under Caverns of Despair exactly two of three creatures that must attack do so
why: As many requirements are obeyed as the limit allows.
rules: [508.1c, 508.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [Grand Melee, Hill Giant, Grizzly Bears, Gray Ogre]}
  bob: {battlefield: [Caverns of Despair]}
script:
  - attack: [Hill Giant, Gray Ogre]
    refuse: [[Hill Giant], [Hill Giant, Gray Ogre, Grizzly Bears]]
expect:
  objects: {Gray Ogre: {attacking: true}, Grizzly Bears: {attacking: false}}
