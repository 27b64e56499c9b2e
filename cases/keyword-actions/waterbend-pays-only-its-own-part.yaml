id: waterbend-pays-only-its-own-part
title: Creatures pay for the waterbend cost, and not for the rest of the total
why: >-
  The Sphere adds one generic mana that is no part of the waterbend cost. A sixth creature cannot pay it, and
  a third land can.
rules: [701.67b]
editions: {from: 2026}
examples: [701.67b/1]
players:
  alice: {battlefield: [6 Grizzly Bears, 3 Island], hand: [Benevolent River Spirit], library: []}
  bob: {battlefield: [Sphere of Resistance]}
script:
  - {cast: Benevolent River Spirit, pay: [2 Island, 6 Grizzly Bears], illegal: true}
  - {cast: Benevolent River Spirit, pay: [3 Island, 5 Grizzly Bears]}
  - resolve: all
expect:
  objects: {Benevolent River Spirit: {zone: battlefield}}
