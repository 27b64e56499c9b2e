id: leaving-combat-does-not-dodge-stacked-damage
title: A creature removed from combat with damage on the stack both deals and takes it
why: Assigned damage is dealt to any creature that is still in play.
rules: [310.4]
claims: [combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant, Labyrinth of Skophos, 4 Mountain]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - advance: combat_damage
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Hill Giant]}
  - resolve: top
  - expect: {stack: [combat damage], objects: {Hill Giant: {attacking: false}}}
  - resolve: top
expect:
  objects: {Hill Giant: {zone: graveyard}, Craw Wurm: {damage: 3}}
