id: gravestorm-counts-permanents-put-into-graveyards
title: Gravestorm copies the spell for each permanent that went to a graveyard
why: Two creatures died this turn. Pyroclasm was no permanent, so there are two copies.
rules: [702.69a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, 3 Swamp, Grizzly Bears], hand: [Pyroclasm, Ominous Harvest]}
  bob: {battlefield: [Goblin Piker]}
script:
  - {cast: Pyroclasm, pay: [2 Mountain]}
  - resolve: all
  - {cast: Ominous Harvest, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 17, hand: 3, graveyard: [Goblin Piker]}}
  objects: {Grizzly Bears: {zone: graveyard}}
