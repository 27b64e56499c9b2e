id: battle-that-is-a-creature-cannot-attack
title: A battle that has been made a creature cannot attack
why: >-
  Being a battle bars it, whatever other types it has. The artifact animated by the same enchantment attacks
  as usual.
rules: [508.1a]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5}, protector: bob}
      - Liquimetal Coating
      - March of the Machines
      - Jade Statue
  bob: {}
script:
  - {activate: Liquimetal Coating, targets: [siege]}
  - resolve: all
  - expect: {objects: {siege: {pt: 3/3}}}
  - attack: [Jade Statue]
    refuse: [[siege]]
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
