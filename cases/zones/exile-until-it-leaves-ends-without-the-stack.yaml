id: exile-until-it-leaves-ends-without-the-stack
title: A creature exiled by Banishing Light returns as soon as that is destroyed
why: >-
  The return is a second one-shot effect and no triggered ability. The creature is a new object, without its
  counter.
rules: [610.3, 400.7]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Plains], hand: [Banishing Light]}
  bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, 2 Forest], hand: [Naturalize]}
script:
  - cast: Banishing Light
  - resolve: all
    choices: [{targets: [Grizzly Bears], optional: true}]
  - expect: {objects: {Grizzly Bears: {zone: exile}}}
  - {cast: Naturalize, targets: [Banishing Light]}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: bob, pt: 2/2}}
  stack: []
