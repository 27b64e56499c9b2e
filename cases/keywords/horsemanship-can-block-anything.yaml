id: horsemanship-can-block-anything
title: A creature with horsemanship blocks one without
why: Unlike shadow, horsemanship does not limit what its creature can block.
rules: [702.31b]
editions: {from: 2003}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Shu Cavalry]}
script:
  - attack: [Grizzly Bears]
  - block: {Shu Cavalry: Grizzly Bears}
expect:
  objects: {Shu Cavalry: {blocking: true}}
