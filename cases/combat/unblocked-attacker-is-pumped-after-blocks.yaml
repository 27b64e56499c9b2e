id: unblocked-attacker-is-pumped-after-blocks
title: Giant Growth after no block was made adds to the damage
why: >-
  Players get priority in the declare blockers step even if nothing blocked, and power is read when damage
  is assigned.
rules: [509.2, 510.1a]
claims: [combat.unblocked]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Wall of Wood]}
script:
  - attack: [Grizzly Bears]
  - block: {}
  - expect: {step: declare_blockers, priority: alice}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  players: {bob: {life: 15}}
