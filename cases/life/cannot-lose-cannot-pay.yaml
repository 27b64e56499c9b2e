id: cannot-lose-cannot-pay
title: A player whose life total cannot change cannot pay life
why: >-
  Once the Emperion is gone the same payment is allowed.
rules: [119.8]
editions: {from: 2026}
players:
  alice:
    battlefield: [Platinum Emperion, Greed, Swamp, 2 Mountain]
    hand: [Shatter]
  bob: {}
script:
  - activate: Greed
    illegal: true
  - cast: Shatter
    targets: [Platinum Emperion]
    pay: [2 Mountain]
  - resolve: all
  - activate: Greed
  - resolve: all
expect:
  objects: {Platinum Emperion: {zone: graveyard}}
  players: {alice: {life: 18}}
