id: cost-to-block-is-paid-for-each-blocker
title: With one land, only one of two Hipparions can block a big attacker
why: >-
  Each of them needs one mana to block a creature of that size. The total has to be paid in full as blockers
  are declared.
rules: [509.1d, 509.1e, 509.1f]
claims: [combat.block-cost]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [{card: Hipparion, as: first}, {card: Hipparion, as: second}, Plains]}
script:
  - attack: [Hill Giant]
  - block: {first: Hill Giant}
    refuse: [{first: Hill Giant, second: Hill Giant}]
  - expect: {objects: {Plains: {tapped: true}, first: {blocking: true}, second: {blocking: false}}}
  - advance: end_combat
expect:
  objects: {first: {zone: graveyard}, Hill Giant: {damage: 1}}
