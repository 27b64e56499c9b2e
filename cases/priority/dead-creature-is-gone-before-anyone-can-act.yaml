id: dead-creature-is-gone-before-anyone-can-act
title: A lethally damaged creature is gone before its controller can pump it
why: >-
  The game removes it before handing out priority, and that removal is not something on the stack to answer.
rules: [117.2d, 405.6f, 117.5]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: top
  - expect: {stack: [], priority: alice, objects: {Grizzly Bears: {zone: graveyard}}}
  - cast: Giant Growth
    targets: [Grizzly Bears]
    illegal: true
  - cast: Giant Growth
    targets: [Hill Giant]
expect:
  stack: [Giant Growth]
