id: creature-killed-with-damage-on-the-stack-still-deals-it
title: A creature killed with its damage on the stack still deals that damage
why: The assignment stands without its source. Killing the Wurm at this point does not save its blocker.
rules: [310.4]
claims: [combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Hill Giant, 2 Swamp], hand: [Terror]}
script:
  - attack: [Craw Wurm]
  - block: {Hill Giant: Craw Wurm}
  - advance: combat_damage
  - {cast: Terror, targets: [Craw Wurm]}
  - resolve: top
  - resolve: top
expect:
  stack: []
  objects: {Craw Wurm: {zone: graveyard}, Hill Giant: {zone: graveyard}}
