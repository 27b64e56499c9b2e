id: undefined-color-makes-no-mana
title: Mox Amber makes nothing without a legend
why: >-
  It can be activated, but there is no color for its mana to have.
rules: [106.5]
examples: [106.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mox Amber, Grizzly Bears]
  bob: {}
script:
  - activate: Mox Amber
expect:
  objects: {Mox Amber: {tapped: true}}
  players: {alice: {mana: ''}}
