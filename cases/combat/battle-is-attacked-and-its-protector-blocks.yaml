id: battle-is-attacked-and-its-protector-blocks
title: A player attacks their own Siege, and its protector blocks one of the attackers
why: >-
  A battle that the defending player protects can be attacked, whoever controls it. The unblocked creature's
  damage goes to the battle.
rules: [506.2, 506.3, 508.1b, 509.1a, 510.1b]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5}, protector: bob}
  bob: {battlefield: [Giant Spider]}
script:
  - attack: {Grizzly Bears: siege, Hill Giant: siege}
  - block: {Giant Spider: Hill Giant}
  - advance: end_combat
expect:
  objects: {siege: {counters: {defense: 3}}, Giant Spider: {damage: 3}}
