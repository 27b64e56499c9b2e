id: cannot-play-lands-beats-extra-land
title: A ban on playing lands beats leave to play another
why: >-
  Exploration would allow a second land, but Turf Wound forbids any.
rules: [101.2]
examples: [101.2/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Exploration]
    hand: [Forest, Island]
  bob:
    battlefield: [3 Mountain]
    hand: [Turf Wound]
script:
  - play: Forest
  - cast: Turf Wound
    targets: [alice]
  - resolve: all
  - play: Island
    illegal: true
expect:
  objects: {Island: {zone: hand}}
