id: toxic-values-add-up
title: A creature with toxic 2 that gains toxic 1 gives three poison counters
why: Its total toxic value is the sum.
rules: [702.164b]
editions: {from: 2026}
examples: [702.164b/1]
players:
  alice: {battlefield: [Branchblight Stalker, Plague Nurse, 3 Forest]}
  bob: {}
script:
  - activate: Plague Nurse
  - resolve: all
  - attack: [Branchblight Stalker]
  - advance: end_combat
expect:
  players: {bob: {life: 17, poison: 3}}
