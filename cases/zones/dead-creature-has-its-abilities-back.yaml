id: dead-creature-has-its-abilities-back
title: Wonder that died under Humble works from the graveyard
why: The card in the graveyard is a new object, from which no ability was removed.
rules: [400.7]
editions: {from: 2003}
players:
  alice: {battlefield: [Wonder, Grizzly Bears, Island]}
  bob:
    battlefield: [Plains, 2 Mountain]
    hand: [Humble, Shock]
script:
  - cast: Humble
    targets: [Wonder]
  - resolve: all
  - cast: Shock
    targets: [Wonder]
  - resolve: all
expect:
  objects: {Wonder: {zone: graveyard}, Grizzly Bears: {has: [flying]}}
