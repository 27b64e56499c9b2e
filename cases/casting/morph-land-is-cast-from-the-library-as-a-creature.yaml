id: morph-land-is-cast-from-the-library-as-a-creature
title: Garruk's Horde lets a land with morph be cast face down from the top of the library
why: >-
  The permission looks at the spell that the card would be, and face down that is a creature spell. It
  cannot be played as a land.
rules: [601.3e]
examples: [601.3e/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Garruk's Horde, 3 Forest]
    library: [Zoetic Cavern, Forest]
  bob: {}
script:
  - cast: Zoetic Cavern
    costs: [morph]
  - resolve: all
expect:
  objects: {Zoetic Cavern: {zone: battlefield, face_up: false, pt: 2/2}}
