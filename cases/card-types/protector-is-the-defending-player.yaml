id: protector-is-the-defending-player
title: Swampwalk against a battle looks at its protector's lands
why: >-
  The protector is the defending player, though the attacker controls the battle.
rules: [310.8d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Bog Wraith, Grizzly Bears, {card: Invasion of Dominaria, as: siege, protector: bob}]
  bob:
    battlefield: [Swamp, Wall of Stone]
script:
  - attack: {Bog Wraith: siege, Grizzly Bears: siege}
  - block: {Wall of Stone: Grizzly Bears}
    refuse: [{Wall of Stone: Bog Wraith}]
  - advance: end_combat
expect:
  objects: {siege: {counters: {defense: 2}}}
