id: forage-exiles-three-cards
title: Foraging with no Food exiles three cards from the graveyard
why: >-
  Alice has no third mana, so she forages. The spell itself is on the stack, and is none of the three.
rules: [701.61a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Feed the Cycle], graveyard: [3 Shock]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Feed the Cycle
    targets: [Hill Giant]
    choices: [{modes: [1], optional: true}]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {alice: {exile: [3 Shock]}}
