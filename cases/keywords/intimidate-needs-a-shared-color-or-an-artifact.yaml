id: intimidate-needs-a-shared-color-or-an-artifact
title: Bladetusk Boar can be blocked by red or artifact creatures only
why: A blocker has to share a colour with the attacker or be an artifact.
rules: [702.13b]
editions: {from: 2014}
players:
  alice: {battlefield: [Bladetusk Boar]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre, Ornithopter]}
script:
  - attack: [Bladetusk Boar]
  - block: {Gray Ogre: Bladetusk Boar, Ornithopter: Bladetusk Boar}
    refuse: [{Grizzly Bears: Bladetusk Boar}]
expect:
  objects: {Gray Ogre: {blocking: true}, Ornithopter: {blocking: true}, Grizzly Bears: {blocking: false}}
