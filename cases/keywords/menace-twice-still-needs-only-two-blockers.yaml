id: menace-twice-still-needs-only-two-blockers
title: Two blockers are enough for a creature with two instances of menace
why: A second instance of menace does not raise the number.
rules: [702.111c]
editions: {from: 2019}
players:
  alice: {battlefield: [Boggart Brute, Goblin War Drums]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Boggart Brute]
  - block: {Grizzly Bears: Boggart Brute, Gray Ogre: Boggart Brute}
expect:
  objects: {Grizzly Bears: {blocking: true}, Gray Ogre: {blocking: true}}
