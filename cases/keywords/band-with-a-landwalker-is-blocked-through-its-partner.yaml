id: band-with-a-landwalker-is-blocked-through-its-partner
title: A landwalker in a band is blocked when its partner is
why: >-
  Bob's Swamp keeps the Spider from blocking the Wraith. Its block of the flyer blocks both, so Bob takes
  nothing.
rules: [702.22h]
examples: [702.22h/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Mesa Pegasus, Bog Wraith]}
  bob: {battlefield: [Giant Spider, Swamp]}
script:
  - {attack: [Mesa Pegasus, Bog Wraith], choices: [{bands: [[Mesa Pegasus, Bog Wraith]]}]}
  - {block: {Giant Spider: Mesa Pegasus}, refuse: [{Giant Spider: Bog Wraith}]}
  - {advance: end_combat, choices: [{assign: {Bog Wraith: 2}, source: Giant Spider}]}
expect:
  objects: {Giant Spider: {zone: graveyard}}
  players: {bob: {life: 20}}
