id: undefined-color-makes-no-mana
title: Chrome Mox makes nothing if it has exiled no card
why: >-
  It can be activated, but there is no color for its mana to have.
rules: [106.5]
examples: [106.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Chrome Mox]
  bob: {}
script:
  - activate: Chrome Mox
expect:
  objects: {Chrome Mox: {tapped: true}}
  players: {alice: {mana: ''}}
