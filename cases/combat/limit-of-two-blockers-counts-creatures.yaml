id: limit-of-two-blockers-counts-creatures
title: Under Caverns of Despair two creatures can block, and three cannot
why: The limit is on all the blockers of a combat.
rules: [509.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [Caverns of Despair, Craw Wurm]}
  bob: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]}
script:
  - attack: [Craw Wurm]
  - block: {Hill Giant: Craw Wurm, Gray Ogre: Craw Wurm}
    refuse: [{Hill Giant: Craw Wurm, Gray Ogre: Craw Wurm, Grizzly Bears: Craw Wurm}]
expect:
  objects: {Gray Ogre: {blocking: true}}
