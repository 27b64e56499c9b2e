id: world-enchantments-returned-together-all-die
title: Replenish returning two world enchantments leaves none, not even the older one
why: The two newcomers tie for newest, and a tie removes every world permanent.
rules: [704.5k]
claims: [sbe.world-tie]
editions: {from: 2003}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Replenish]
    graveyard: [Concordant Crossroads, Gravity Sphere, Glorious Anthem]
  bob: {battlefield: [Serra Aviary]}
script:
  - cast: Replenish
  - resolve: top
expect:
  objects:
    Concordant Crossroads: {zone: graveyard}
    Gravity Sphere: {zone: graveyard}
    Serra Aviary: {zone: graveyard}
    Glorious Anthem: {zone: battlefield}
