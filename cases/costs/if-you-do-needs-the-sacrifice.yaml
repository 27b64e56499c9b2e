id: if-you-do-needs-the-sacrifice
title: A trigger that sacrifices its source does nothing more once the source is gone
why: >-
  The sacrifice is a cost of what follows. The enchantment was destroyed in response, so it cannot be paid
  and nobody draws.
rules: [118.12]
examples: [118.12/1]
editions: {from: 2026}
cards:
  - name: Uneasy Truce
    cost: '{1}{U}'
    type: Enchantment
    text: 'Whenever a player casts a creature spell, sacrifice this enchantment. If you do, draw three cards.'
players:
  alice:
    battlefield: [Uneasy Truce]
    hand: [Ornithopter]
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: Ornithopter
  - expect: {stack: [{ability: Uneasy Truce}, Ornithopter]}
  - cast: Disenchant
    targets: [Uneasy Truce]
  - resolve: all
expect:
  objects: {Uneasy Truce: {zone: graveyard}}
  players: {alice: {hand: 0}}
