id: ambusher-killed-before-blocks-leaves-the-attacker-unblocked
title: Terror kills Simian Grunts before they can block, and Phyrexian Negator is unblocked
why: >-
  The Grunts are cast after the attack is declared, not in response to it. When they resolve the attacker
  gets priority, still ahead of blocks.
rules: [508.2, 117.3b, 510.1b]
claims: [combat.grunts-before-blocks]
editions: {from: 2000}
players:
  alice: {battlefield: [Phyrexian Negator, 2 Swamp], hand: [Terror]}
  bob: {battlefield: [3 Forest], hand: [Simian Grunts]}
script:
  - attack: [Phyrexian Negator]
  - cast: Simian Grunts
  - resolve: top
  - expect: {step: declare_attackers, priority: alice}
  - {cast: Terror, targets: [Simian Grunts]}
  - advance: end_combat
expect:
  objects: {Simian Grunts: {zone: graveyard}, Phyrexian Negator: {damage: 0}}
  players: {bob: {life: 15}}
