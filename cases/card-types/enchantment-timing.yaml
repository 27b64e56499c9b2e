id: enchantment-timing
title: An enchantment is cast only in its caster's turn
why: >-
  Bob has priority in a main phase with an empty stack, but the turn is not his.
rules: [303.1, 303.2]
editions: {from: 2026}
players:
  alice: {}
  bob:
    battlefield: [3 Plains]
    hand: [Glorious Anthem]
script:
  - cast: Glorious Anthem
    illegal: true
  - advance: main1
    turn: 1
  - cast: Glorious Anthem
  - resolve: all
expect:
  objects: {Glorious Anthem: {zone: battlefield, controller: bob}}
