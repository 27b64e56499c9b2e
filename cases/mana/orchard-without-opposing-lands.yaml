id: orchard-without-opposing-lands
title: Exotic Orchard makes nothing when the only opposing land is another Orchard
why: >-
  Neither land has a type of mana that it could produce.
rules: [106.7, 106.5]
examples: [106.7/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Exotic Orchard, as: mine}]
  bob:
    battlefield: [Exotic Orchard]
script:
  - activate: mine
expect:
  objects: {mine: {tapped: true}}
  players: {alice: {mana: ''}}
