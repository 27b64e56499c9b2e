id: menace-needs-two-blockers
title: Boggart Brute cannot be blocked by one creature, and can by two
why: Menace rules out a lone blocker.
rules: [702.111b]
editions: {from: 2019}
players:
  alice: {battlefield: [Boggart Brute]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Boggart Brute]
  - block: {Grizzly Bears: Boggart Brute, Gray Ogre: Boggart Brute}
    refuse: [{Grizzly Bears: Boggart Brute}]
expect:
  objects: {Grizzly Bears: {blocking: true}, Gray Ogre: {blocking: true}}
