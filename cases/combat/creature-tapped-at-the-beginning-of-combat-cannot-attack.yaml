id: creature-tapped-at-the-beginning-of-combat-cannot-attack
title: The defending player taps a creature at the beginning of combat, before it can attack
why: >-
  Both players get priority in that step even when nothing has triggered, and attackers are declared only
  after it.
rules: [507.2, 508.1a]
claims: [combat.untapped-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Craw Wurm, Grizzly Bears]}
  bob: {battlefield: [Master Decoy, Plains]}
script:
  - advance: begin_combat
  - {activate: Master Decoy, targets: [Craw Wurm]}
  - attack: [Grizzly Bears]
    refuse: [[Craw Wurm]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
