id: one-half-of-a-split-card-is-named
title: Meddling Mage that names Fire does not stop Ice
why: >-
  A split card is named by one half, and never by both.
rules: [201.4b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, Island]
    hand: [Meddling Mage]
  bob:
    battlefield: [2 Volcanic Island]
    hand: [Fire // Ice]
script:
  - cast: Meddling Mage
  - resolve: top
    choices: [{name: Fire, refuse: [Fire // Ice]}]
  - cast: Fire
    targets: [alice]
    illegal: true
  - cast: Ice
    targets: [Meddling Mage]
  - resolve: all
expect:
  objects: {Meddling Mage: {tapped: true}}
