id: spell-cast-during-resolution-goes-on-the-stack
title: A creature cast through Sram's Expertise waits on the stack while the Expertise finishes
why: >-
  It is cast in the middle of the resolution, despite its usual timing, and resolves later in the normal
  way.
rules: [608.2g]
editions: {from: 2019}
players:
  alice: {battlefield: [4 Plains], hand: [Sram's Expertise, Gray Ogre]}
  bob: {}
script:
  - cast: Sram's Expertise
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Gray Ogre], optional: true}]
  - expect: {stack: [Gray Ogre], priority: alice, objects: {Sram's Expertise: {zone: graveyard}}}
  - resolve: top
expect:
  objects: {Gray Ogre: {zone: battlefield}}
