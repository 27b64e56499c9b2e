id: one-alternative-cost-at-a-time
title: Fireblast with flashback cannot also be cast for its Mountains
why: >-
  Both are alternative costs, and a spell can have only one.
rules: [118.9a]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Mountain, 2 Island]
    hand: [Snapcaster Mage]
    graveyard: [Fireblast]
  bob: {}
script:
  - cast: Snapcaster Mage
    pay: [2 Island]
  - resolve: all
  - cast: Fireblast
    costs: [flashback, alternative]
    targets: [bob]
    illegal: true
  - cast: Fireblast
    costs: [flashback]
    targets: [bob]
  - resolve: all
expect:
  objects: {Fireblast: {zone: exile}}
  players: {bob: {life: 16}}
