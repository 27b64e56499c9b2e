id: storied-gives-a-story-that-lasts
title: Storied gives an enduring story with the third artifact, and it outlasts that artifact
why: Bob's artifact does not count for Alice. Once she has the designation, she has it for the rest of the game.
rules: [702.195a, 702.195b]
editions: {from: 2026-11}
cards:
  - name: Old Chronicler
    cost: "{1}"
    type: Legendary Creature - Dwarf
    pt: 1/1
    text: |-
      Storied
      As long as you have an enduring story, this creature gets +2/+2.
players:
  alice: {battlefield: [Old Chronicler, Bonesplitter, 2 Forest], hand: [Ornithopter, Naturalize]}
  bob: {battlefield: [Millikin]}
script:
  - expect: {objects: {Old Chronicler: {pt: 1/1}}}
  - cast: Ornithopter
  - resolve: all
  - expect: {objects: {Old Chronicler: {pt: 3/3}}}
  - {cast: Naturalize, targets: [Ornithopter]}
  - resolve: all
expect:
  objects: {Old Chronicler: {pt: 3/3}, Ornithopter: {zone: graveyard}}
  players: {alice: {designations: {enduring story: true}}, bob: {designations: {enduring story: false}}}
