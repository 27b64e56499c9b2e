id: champion-is-sacrificed-with-nothing-to-exile
title: A champion with no other creature of its kind is sacrificed
why: The Bears are no Elf, and the Packmaster cannot exile itself.
rules: [702.72a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Forest], hand: [Wren's Run Packmaster]}
  bob: {}
script:
  - cast: Wren's Run Packmaster
  - {resolve: all, choices: [{may: true, optional: true}]}
expect:
  objects: {Wren's Run Packmaster: {zone: graveyard}}
