id: returned-face-down-is-a-two-two
title: A card that an effect returns face down is a 2/2 with no abilities
why: Ashcloud Phoenix lists no characteristics.
rules: [708.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, Ashcloud Phoenix], hand: [Murder]}
  bob: {}
script:
  - {cast: Murder, targets: [Ashcloud Phoenix]}
  - resolve: all
expect:
  objects: {Ashcloud Phoenix: {zone: battlefield, face_up: false, pt: 2/2, lacks: [flying]}}
