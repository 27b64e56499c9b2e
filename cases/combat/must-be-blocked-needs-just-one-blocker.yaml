id: must-be-blocked-needs-just-one-blocker
title: Gaea's Protector has to be blocked, and one of two able creatures is enough
why: The requirement is on the attacker, and any one blocker obeys it.
rules: [509.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Gaea's Protector, Gray Ogre]}
  bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - attack: [Gaea's Protector, Gray Ogre]
  - block: {Hill Giant: Gaea's Protector, Grizzly Bears: Gray Ogre}
    refuse: [{}, {Hill Giant: Gray Ogre}]
expect:
  objects: {Hill Giant: {blocking: true}, Grizzly Bears: {blocking: true}}
