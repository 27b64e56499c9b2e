id: more-blockers-than-needed-may-block
title: Rampaging Ceratops can be blocked by four creatures
why: Three is the least number of blockers, and not the only one.
rules: [509.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rampaging Ceratops, as: dino}]}
  bob: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre, Eager Cadet]}
script:
  - attack: [dino]
  - block: {Hill Giant: dino, Grizzly Bears: dino, Gray Ogre: dino, Eager Cadet: dino}
expect:
  objects: {Eager Cadet: {blocking: true}}
