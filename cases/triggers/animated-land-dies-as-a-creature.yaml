id: animated-land-dies-as-a-creature
title: An animated land counts as a creature dying
why: In the graveyard it is only a land, but it was a creature just before.
rules: [603.10a]
editions: {from: 2000}
players:
  alice: {battlefield: [Zulaport Cutthroat, Nature's Revolt, Forest]}
  bob: {mana: R, hand: [Shock]}
script:
  - cast: Shock
    targets: [Forest]
  - resolve: all
expect:
  objects: {Forest: {zone: graveyard}}
  players: {alice: {life: 21}, bob: {life: 19}}
