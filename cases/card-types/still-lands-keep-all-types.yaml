id: still-lands-keep-all-types
title: Animated lands keep their other types and supertypes
why: >-
  The artifact land stays an artifact, and the legendary land legendary.
rules: [205.1b, 205.4b]
examples: [205.1b/1, 205.4b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Living Plane, Seat of the Synod, Karakas]
  bob: {}
expect:
  objects:
    Seat of the Synod: {types: [Artifact, Land, Creature]}
    Karakas: {types: [Land, Creature], supertypes: [Legendary]}
