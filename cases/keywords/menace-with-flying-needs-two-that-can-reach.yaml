id: menace-with-flying-needs-two-that-can-reach
title: A flyer with menace needs two blockers that can each block a flyer
why: A creature on the ground cannot make up the number.
rules: [702.111b, 702.9b, 702.17b]
editions: {from: 2019}
players:
  alice: {battlefield: [Wind Drake, Goblin War Drums]}
  bob: {battlefield: [Giant Spider, Ornithopter, Grizzly Bears]}
script:
  - attack: [Wind Drake]
  - block: {Giant Spider: Wind Drake, Ornithopter: Wind Drake}
    refuse: [{Giant Spider: Wind Drake}, {Giant Spider: Wind Drake, Grizzly Bears: Wind Drake}]
expect:
  objects: {Giant Spider: {blocking: true}, Ornithopter: {blocking: true}, Grizzly Bears: {blocking: false}}
