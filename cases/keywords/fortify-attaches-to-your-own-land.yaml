id: fortify-attaches-to-your-own-land
title: Fortify attaches to a land of its controller
why: Bob's Island is no legal target, and Alice's Forest is.
rules: [702.67a]
editions: {from: 2026}
players:
  alice: {battlefield: [Darksteel Garrison, Forest], mana: WWW}
  bob: {battlefield: [Island]}
script:
  - {activate: Darksteel Garrison, targets: [Island], illegal: true}
  - {activate: Darksteel Garrison, targets: [Forest]}
  - resolve: all
expect:
  objects: {Darksteel Garrison: {attached_to: Forest}}
