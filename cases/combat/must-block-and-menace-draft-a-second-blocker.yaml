id: must-block-and-menace-draft-a-second-blocker
title: A creature that must block brings a second blocker along against menace
why: Blocking with both is the only declaration that meets the requirement and breaks no restriction.
rules: [509.1c, 509.1b, 702.111b]
examples: [509.1c/1]
editions: {from: 2019}
players:
  alice: {battlefield: [Boggart Brute]}
  bob: {battlefield: [Razorgrass Screen, Wall of Wood]}
script:
  - attack: [Boggart Brute]
  - block: {Razorgrass Screen: Boggart Brute, Wall of Wood: Boggart Brute}
    refuse: [{}, {Razorgrass Screen: Boggart Brute}]
expect:
  objects: {Razorgrass Screen: {blocking: true}, Wall of Wood: {blocking: true}}
