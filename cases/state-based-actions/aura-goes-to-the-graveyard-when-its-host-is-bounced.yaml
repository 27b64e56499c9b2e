id: aura-goes-to-the-graveyard-when-its-host-is-bounced
title: Boomerang on an enchanted Mishra's Factory puts the Aura into the graveyard
why: The land returns to hand alone. Its Aura is left on nothing and goes to the graveyard at the next check.
rules: [704.5m]
claims: [sbe.aura-orphan, cr704.aura]
editions: {from: 2000}
players:
  alice: {battlefield: [Mishra's Factory, 2 Plains], hand: [Holy Strength]}
  bob: {battlefield: [2 Island], hand: [Boomerang]}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Plains]
  - resolve: top
  - cast: Holy Strength
    targets: [Mishra's Factory]
  - resolve: top
  - cast: Boomerang
    targets: [Mishra's Factory]
  - resolve: top
expect:
  objects: {Mishra's Factory: {zone: hand}, Holy Strength: {zone: graveyard}}
  stack: []
