id: trampler-whose-blocker-is-killed-hits-the-player
title: Terror kills Simian Grunts after they block, and Phyrexian Negator tramples over for all 5
why: >-
  With no blocker left, a trampler gives everything to the player. It is dealt no damage, so nothing is
  sacrificed.
rules: [702.19d, 509.2]
claims: [combat.grunts-after-blocks, combat.stays-blocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Phyrexian Negator, 2 Swamp], hand: [Terror]}
  bob: {battlefield: [3 Forest], hand: [Simian Grunts]}
script:
  - attack: [Phyrexian Negator]
  - cast: Simian Grunts
  - block: {Simian Grunts: Phyrexian Negator}
  - {cast: Terror, targets: [Simian Grunts]}
  - advance: end_combat
    choices: [{assign: {bob: 5}, source: Phyrexian Negator, optional: true}]
expect:
  objects: {Simian Grunts: {zone: graveyard}, Phyrexian Negator: {damage: 0}}
  players: {alice: {battlefield: 3}, bob: {life: 15}}
