id: static-ability-is-as-old-as-its-permanent
title: An old Levitation does not become newer for a creature that has just arrived
why: >-
  The effect's age is the enchantment's, and not the moment when it began to apply to this creature. Gravity
  Sphere is newer and wins.
rules: [613.7a, 613.7d]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Levitation, timestamp: 1}, 3 Island]
    hand: [Wind Drake]
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
script:
  - cast: Wind Drake
  - resolve: all
expect:
  objects: {Wind Drake: {zone: battlefield, lacks: [flying]}}
