id: keyword-counter-has-its-own-timestamp
title: A flying counter loses to a later Gravity Sphere and wins when another is added
why: >-
  A keyword counter is ordered by age among the effects that add and remove abilities, and its age is that
  of the latest counter of its kind.
rules: [613.1f, 613.7c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, 6 Plains, 3 Mountain]
    hand: [2 Spontaneous Flight, Gravity Sphere]
  bob: {}
script:
  - cast: Spontaneous Flight
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {has: [flying]}}}
  - cast: Gravity Sphere
  - resolve: all
  - expect: {objects: {Grizzly Bears: {lacks: [flying], counters: {flying: 1}}}}
  - cast: Spontaneous Flight
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [flying], counters: {flying: 2}}}
