id: cascade-judges-the-face-that-is-cast
title: Cascade cannot cast a back face that costs too much
why: >-
  The front face is cheaper than the Elf, which stops the exiling. The back face is not, so the front is the
  only spell to cast.
rules: [702.85a]
editions: {from: 2026}
cards:
  - {name: Cub // Titan, layout: modal_dfc, faces: [{name: Cub, cost: "{G}", type: Creature - Bear, pt: 1/1}, {name: Titan, cost: "{7}", type: Creature - Giant, pt: 7/7}]}
players:
  alice: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Cub // Titan, Plains]}
  bob: {}
script:
  - cast: Bloodbraid Elf
  - {resolve: all, choices: [{may: true}, {modes: [1], refuse: [[2]], optional: true}]}
expect:
  objects: {Cub // Titan: {zone: battlefield, pt: 1/1}}
