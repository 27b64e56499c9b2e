id: additional-blocks-add-up
title: Foriysian Brigade under High Ground can block three attackers but not four
why: Each of the two effects allows one more block.
rules: [509.1a]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre, Eager Cadet]}
  bob: {battlefield: [Foriysian Brigade, High Ground]}
script:
  - attack: [Hill Giant, Grizzly Bears, Gray Ogre, Eager Cadet]
  - block: {Foriysian Brigade: [Hill Giant, Gray Ogre, Grizzly Bears]}
    refuse: [{Foriysian Brigade: [Hill Giant, Gray Ogre, Grizzly Bears, Eager Cadet]}]
expect:
  objects: {Foriysian Brigade: {blocking: true}}
