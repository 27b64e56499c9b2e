id: protection-evades-blockers-of-that-color
title: White Knight cannot be blocked by a black creature
why: Blockers of other colours are unaffected.
rules: [702.16f]
editions: {from: 2000}
players:
  alice: {battlefield: [White Knight]}
  bob: {battlefield: [Drudge Skeletons, Hill Giant]}
script:
  - attack: [White Knight]
  - block: {Hill Giant: White Knight}
    refuse: [{Drudge Skeletons: White Knight}]
expect:
  objects: {Hill Giant: {blocking: true}, Drudge Skeletons: {blocking: false}}
