id: stacked-damage-spares-a-former-creature
title: What stopped being a creature is not dealt its stacked damage, and survives being animated again
why: >-
  Assigned damage reaches only what is still a creature in play. The damage that the Statue assigned is
  dealt all the same.
rules: [310.4]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Jade Statue, March of the Machines, 4 Plains], hand: [Disenchant]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Jade Statue]
  - block: {Craw Wurm: Jade Statue}
  - advance: combat_damage
  - {cast: Disenchant, targets: [March of the Machines]}
  - resolve: all
  - activate: Jade Statue
  - resolve: all
expect:
  objects:
    Jade Statue: {zone: battlefield, pt: 3/6, damage: 0}
    Craw Wurm: {zone: graveyard}
    March of the Machines: {zone: graveyard}
