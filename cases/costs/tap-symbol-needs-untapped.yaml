id: tap-symbol-needs-untapped
title: A tapped permanent cannot pay the tap symbol again
why: >-
  The first activation taps the Sorcerer, and leaves nothing to pay the second with.
rules: [107.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob: {}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - resolve: all
expect:
  players: {bob: {life: 19}}
