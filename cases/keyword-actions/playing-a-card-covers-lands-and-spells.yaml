id: playing-a-card-covers-lands-and-spells
title: Leave to play cards lets a land be played and a spell be cast
why: >-
  Of the two exiled cards Alice plays the Mountain as her land, and casts the Shock with it.
rules: [701.18b]
editions: {from: 2026}
players:
  alice: {mana: RR, hand: [Reckless Impulse], library: [Mountain, Shock]}
  bob: {}
script:
  - cast: Reckless Impulse
  - resolve: all
  - play: Mountain
  - {cast: Shock, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 18}}
