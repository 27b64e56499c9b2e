id: copy-of-nothing-is-not-created
title: Mimic Vat makes no token while it has exiled nothing
why: >-
  There is no card to copy, so nothing is created and nothing enters for Soul Warden to see.
rules: [111.12]
examples: [111.12/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mimic Vat, Soul Warden, 3 Plains]
  bob: {}
script:
  - activate: Mimic Vat
  - resolve: top
expect:
  stack: []
  objects: {Mimic Vat: {tapped: true}}
  players: {alice: {battlefield: 5}}
