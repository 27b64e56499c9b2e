id: replaced-payment-still-pays
title: A cost to mill is paid although the card is exiled instead
why: >-
  Rest in Peace changes what the payment does, but the player has done what was asked, so the mana is made.
rules: [118.11]
examples: [118.11/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Millikin, Rest in Peace]
    library: [Shock, Forest]
  bob: {}
script:
  - activate: Millikin
  - resolve: all
expect:
  objects: {Shock: {zone: exile}}
  players: {alice: {mana: C}}
