id: earthbent-land-comes-back-tapped
title: An earthbent land is a creature with haste, and returns tapped when it dies
why: >-
  The Island becomes a 4/4. It comes back as a new object, which is only a land.
rules: [701.66a]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, 4 Forest], hand: [Earthbending Lesson]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {cast: Earthbending Lesson, targets: [Island], pay: [4 Forest]}
  - resolve: all
  - expect: {objects: {Island: {types: [Land, Creature], pt: 4/4, has: [haste]}}}
  - {cast: Murder, targets: [Island]}
  - resolve: all
expect:
  objects: {Island: {zone: battlefield, types: [Land], tapped: true, counters: {}}}
