id: horsemanship-is-blocked-only-by-its-like
title: A flyer cannot block a creature with horsemanship, and another rider can
why: Only horsemanship answers horsemanship.
rules: [702.31b]
editions: {from: 2003}
players:
  alice: {battlefield: [Shu Cavalry]}
  bob: {battlefield: [Wind Drake, Wei Strike Force]}
script:
  - attack: [Shu Cavalry]
  - block: {Wei Strike Force: Shu Cavalry}
    refuse: [{Wind Drake: Shu Cavalry}]
expect:
  objects: {Wei Strike Force: {blocking: true}}
