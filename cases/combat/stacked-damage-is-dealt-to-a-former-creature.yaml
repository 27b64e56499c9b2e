id: stacked-damage-is-dealt-to-a-former-creature
title: What stopped being a creature is still dealt its stacked damage, and dies when animated again
why: >-
  Only leaving play avoids assigned damage. The 6 damage stays on the Statue, harmless until it is a 3/6
  creature.
rules: [310.4, 214.4]
claims: [combat.removed-late]
editions: {until: 2000}
players:
  alice: {battlefield: [Jade Statue, March of the Machines, 4 Plains], hand: [Disenchant]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Jade Statue]
  - block: {Craw Wurm: Jade Statue}
  - advance: combat_damage
  - {cast: Disenchant, targets: [March of the Machines]}
  - resolve: all
  - expect:
      objects:
        Jade Statue: {zone: battlefield}
        Craw Wurm: {zone: graveyard}
        March of the Machines: {zone: graveyard}
  - activate: Jade Statue
  - resolve: all
expect:
  objects: {Jade Statue: {zone: graveyard}}
