id: shock-destroys-a-two-toughness-creature
title: Shock kills a 2/2 before anyone gets priority
why: >-
  Damage equal to toughness is enough. The creature is gone by the next priority, and nothing waits on the
  stack to remove it.
rules: [704.5g, 704.1]
claims: [sbe.lethal, sbe.no-stack, cr704.lethal]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Gray Ogre: {zone: battlefield, damage: 0}}
  stack: []
  priority: alice
