id: devoid-is-colorless-everywhere
title: A card with devoid is colorless in play and in the graveyard, whatever its cost
why: So Doom Blade can target the Drone, although its cost has black mana.
rules: [702.114a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Doom Blade]}
  bob: {battlefield: [Culling Drone]}
script:
  - expect: {objects: {Culling Drone: {colors: []}}}
  - {cast: Doom Blade, targets: [Culling Drone]}
  - resolve: all
expect:
  objects: {Culling Drone: {zone: graveyard, colors: []}}
