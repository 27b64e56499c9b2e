id: three-blockers-are-needed-and-enough
title: Rampaging Ceratops can be blocked by three creatures but not by two
why: A restriction on the number of blockers is checked on the whole declaration.
rules: [509.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rampaging Ceratops, as: dino}]}
  bob: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]}
script:
  - attack: [dino]
  - block: {Hill Giant: dino, Grizzly Bears: dino, Gray Ogre: dino}
    refuse: [{Hill Giant: dino}, {Hill Giant: dino, Grizzly Bears: dino}]
expect:
  objects: {Gray Ogre: {blocking: true}}
