id: any-type-is-only-for-the-permitted-spell
title: Hostage Taker's any mana pays for the card that it took and for no other
why: >-
  The leave to spend mana as any type goes with the leave to cast that card.
rules: [118.14]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island, 2 Swamp]
    hand: [Hostage Taker, Fog]
  bob:
    battlefield: [Grizzly Bears]
script:
  - cast: Hostage Taker
    pay: [2 Island, 2 Swamp]
  - resolve: all
  - cast: Fog
    illegal: true
  - cast: Grizzly Bears
    by: alice
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: alice}}
