id: creature-tapped-after-the-attack-cannot-block
title: A creature tapped while attackers are on their way cannot block
why: >-
  Players get priority between the two declarations, and only creatures that are untapped at the second can
  block.
rules: [509.1a, 508.2]
claims: [combat.untapped-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Master Decoy, Plains]}
  bob: {battlefield: [Craw Wurm, Wall of Wood]}
script:
  - attack: [Hill Giant]
  - {activate: Master Decoy, targets: [Craw Wurm]}
  - block: {Wall of Wood: Hill Giant}
    refuse: [{Craw Wurm: Hill Giant}]
  - advance: end_combat
expect:
  objects: {Wall of Wood: {zone: graveyard}, Hill Giant: {damage: 0}}
