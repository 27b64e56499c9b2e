id: attacker-whose-ambusher-is-killed-stays-blocked
title: Terror kills Simian Grunts after they block, and a 5/5 without trample deals no damage
why: An attacker that has been blocked remains so for the rest of combat, whatever becomes of the blocker.
rules: [509.1h, 510.1c]
claims: [combat.grunts-no-trample, combat.stays-blocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Silverback Ape, 2 Swamp], hand: [Terror]}
  bob: {battlefield: [3 Forest], hand: [Simian Grunts]}
script:
  - attack: [Silverback Ape]
  - cast: Simian Grunts
  - block: {Simian Grunts: Silverback Ape}
  - {cast: Terror, targets: [Simian Grunts]}
  - advance: end_combat
expect:
  objects: {Simian Grunts: {zone: graveyard}, Silverback Ape: {damage: 0}}
  players: {bob: {life: 20}}
