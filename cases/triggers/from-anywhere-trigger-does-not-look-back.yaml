id: from-anywhere-trigger-does-not-look-back
title: Serra Avatar's from-anywhere ability triggers even if it died without abilities
why: >-
  That is not a leaves-the-battlefield ability, so the game looks at the card in the graveyard, where
  Humility does not reach.
rules: [603.6c, 603.10]
editions: {from: 2014}
players:
  alice: {battlefield: [Humility, Mountain], hand: [Shock]}
  bob: {battlefield: [Serra Avatar]}
script:
  - cast: Shock
    targets: [Serra Avatar]
  - resolve: top
expect:
  stack: [{ability: Serra Avatar}]
  objects: {Serra Avatar: {zone: graveyard}}
