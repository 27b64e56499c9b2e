id: blocker-required-for-one-attacker-cannot-take-another
title: A creature told to block Trumpeting Armodon does not obey by blocking another attacker
why: The requirement names the attacker, and binds only the creature that was targeted.
rules: [509.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Trumpeting Armodon, Gray Ogre, 2 Forest]}
  bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - attack: [Trumpeting Armodon, Gray Ogre]
  - {activate: Trumpeting Armodon, targets: [Grizzly Bears]}
  - block: {Grizzly Bears: Trumpeting Armodon}
    refuse: [{Grizzly Bears: Gray Ogre}, {Hill Giant: Trumpeting Armodon}]
expect:
  objects: {Grizzly Bears: {blocking: true}, Hill Giant: {blocking: false}}
