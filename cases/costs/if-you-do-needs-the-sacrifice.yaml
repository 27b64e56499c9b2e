id: if-you-do-needs-the-sacrifice
title: Standstill draws nobody cards if it is gone before its trigger resolves
why: >-
  The sacrifice is a cost of what follows. The enchantment was destroyed in response, so it cannot be paid.
rules: [118.12]
examples: [118.12/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Seal of Cleansing]
    hand: [Ornithopter]
  bob:
    battlefield: [Standstill]
script:
  - cast: Ornithopter
  - expect: {stack: [{ability: Standstill}, Ornithopter]}
  - activate: Seal of Cleansing
    targets: [Standstill]
  - resolve: all
expect:
  objects: {Standstill: {zone: graveyard}, Seal of Cleansing: {zone: graveyard}}
  players: {bob: {hand: 0}}
