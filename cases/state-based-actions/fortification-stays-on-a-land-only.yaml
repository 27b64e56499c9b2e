id: fortification-stays-on-a-land-only
title: A Fortification stays on a land and comes off a creature
why: It is treated like Equipment, except that its host has to be a land.
rules: [704.5n, 301.6]
claims: [cr704.equipment]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - Forest
      - Grizzly Bears
      - {card: Darksteel Garrison, as: proper, attached_to: Forest}
      - {card: Darksteel Garrison, as: misplaced, attached_to: Grizzly Bears}
  bob: {}
expect:
  objects:
    proper: {attached_to: Forest}
    misplaced: {zone: battlefield, attached_to: null}
