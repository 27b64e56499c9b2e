id: craft-exiles-a-permanent
title: Craft exiles the permanent and its material, and returns it transformed
why: Both are exiled as the cost, before anybody can respond.
rules: [702.167a, 712.14a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Inverted Iceberg, Ornithopter]}
  bob: {}
script:
  - activate: Inverted Iceberg
  - expect: {objects: {Inverted Iceberg: {zone: exile}, Ornithopter: {zone: exile}}}
  - resolve: all
expect:
  objects: {Inverted Iceberg: {zone: battlefield, current_name: Iceberg Titan, pt: 6/6}}
