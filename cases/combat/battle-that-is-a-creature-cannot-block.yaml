id: battle-that-is-a-creature-cannot-block
title: A battle that has been made a creature cannot block
why: Being a battle bars it, whatever other types it has.
rules: [509.1a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Liquimetal Coating, March of the Machines]}
  bob:
    battlefield:
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5}, protector: alice}
      - Wall of Wood
script:
  - {activate: Liquimetal Coating, targets: [siege]}
  - attack: [Grizzly Bears]
  - block: {Wall of Wood: Grizzly Bears}
    refuse: [{siege: Grizzly Bears}]
  - advance: end_combat
expect:
  objects: {siege: {pt: 3/3}, Wall of Wood: {damage: 2}}
