id: shock-between-the-damage-steps-finishes-the-attacker
title: A first-strike blocker wounds the attacker, and Shock kills it before it can hit back
why: >-
  Players get priority after first-strike damage and before the rest. A blocker with first strike is enough
  to bring about the extra step.
rules: [510.4, 510.3]
claims: [combat.first-strike]
editions: {from: 2000}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Youthful Knight, Mountain], hand: [Shock]}
script:
  - attack: [Craw Wurm]
  - block: {Youthful Knight: Craw Wurm}
  - advance: first_strike_damage
  - resolve: all
  - expect: {objects: {Craw Wurm: {damage: 2}}}
  - {cast: Shock, targets: [Craw Wurm]}
  - advance: end_combat
expect:
  objects: {Craw Wurm: {zone: graveyard}, Youthful Knight: {zone: battlefield, damage: 0}}
