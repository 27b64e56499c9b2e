id: death-trigger-lost-before-dying-does-not-fire
title: A creature that dies without its abilities gets no death trigger
why: The card has the ability again in the graveyard, but the game looks at the permanent it was.
rules: [603.10a]
editions: {from: 2000}
players:
  alice: {battlefield: [Humility, Mountain], hand: [Shock]}
  bob: {battlefield: [Onulet]}
script:
  - cast: Shock
    targets: [Onulet]
  - resolve: top
expect:
  stack: []
  objects: {Onulet: {zone: graveyard}}
