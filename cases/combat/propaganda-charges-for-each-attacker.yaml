id: propaganda-charges-for-each-attacker
title: Two attackers under Propaganda cost four mana
why: >-
  The cost is totalled over all the attackers, and lands are tapped for it in the course of the declaration.
rules: [508.1h, 508.1i, 508.1j]
claims: [combat.propaganda]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, 4 Forest]}
  bob: {battlefield: [Propaganda]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {stack: [], objects: {Forest: {tapped: true}}, players: {alice: {mana: ""}}}
  - advance: end_combat
expect:
  players: {bob: {life: 15}}
