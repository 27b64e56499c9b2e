id: enters-trigger-loses-a-creature-that-left-and-returned
title: Aether Flash's first trigger does not hit a creature that has left and come back
why: The returned Giant is a new object. It takes 2 from its new trigger and nothing from the old one.
rules: [603.6]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain, Plains], hand: [Hill Giant, Cloudshift]}
  bob: {battlefield: [Aether Flash]}
script:
  - cast: Hill Giant
    pay: [Mountain, Mountain, Mountain, Mountain]
  - resolve: top
  - cast: Cloudshift
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, damage: 2}}
