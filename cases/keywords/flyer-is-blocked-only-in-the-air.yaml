id: flyer-is-blocked-only-in-the-air
title: A flyer cannot be blocked from the ground, and can block a creature without flying
why: Flying limits who may block the creature, and puts no limit on what it may block.
rules: [702.9b]
editions: {from: 2000}
players:
  alice: {battlefield: [Wind Drake, Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Thieving Magpie, Ornithopter]}
script:
  - attack: [Wind Drake, Hill Giant]
  - block: {Ornithopter: Wind Drake, Thieving Magpie: Hill Giant}
    refuse: [{Grizzly Bears: Wind Drake}]
expect:
  objects:
    Ornithopter: {blocking: true}
    Thieving Magpie: {blocking: true}
    Grizzly Bears: {blocking: false}
