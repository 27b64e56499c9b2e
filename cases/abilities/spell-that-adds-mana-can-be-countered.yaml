id: spell-that-adds-mana-can-be-countered
title: Dark Ritual can be countered
why: >-
  A spell is never a mana ability, and uses the stack like any other.
rules: [605.5b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Dark Ritual]
  bob:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - cast: Dark Ritual
  - cast: Counterspell
    targets: [Dark Ritual]
  - resolve: all
expect:
  objects: {Dark Ritual: {zone: graveyard}}
  players: {alice: {mana: ''}}
