id: spell-adds-mana-that-stays
title: Mana from Dark Ritual waits in the pool and is spent in part
why: >-
  A spell can add mana. Paying takes out only what the cost asks for.
rules: [106.3, 106.4, 118.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Dark Ritual, Walking Corpse]
  bob: {}
script:
  - cast: Dark Ritual
  - resolve: all
  - cast: Walking Corpse
expect:
  players: {alice: {mana: B}}
  stack: [Walking Corpse]
