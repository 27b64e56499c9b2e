id: one-additional-block-makes-two
title: Foriysian Brigade can block two attackers but not three
why: Each effect that allows an additional block allows one more.
rules: [509.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [Hill Giant, Grizzly Bears, Gray Ogre]
  - block: {Foriysian Brigade: [Hill Giant, Gray Ogre]}
    refuse: [{Foriysian Brigade: [Hill Giant, Gray Ogre, Grizzly Bears]}]
expect:
  objects: {Foriysian Brigade: {blocking: true}}
