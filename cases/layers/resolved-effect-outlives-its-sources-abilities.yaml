id: resolved-effect-outlives-its-sources-abilities
title: A creature stays 0/2 after Sorceress Queen loses her abilities and dies
why: Once the ability has resolved, its effect needs nothing more from its source.
rules: [611.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Sorceress Queen]}
  bob:
    battlefield: [Craw Wurm, Plains, 2 Mountain]
    hand: [Humble, Shock]
script:
  - activate: Sorceress Queen
    targets: [Craw Wurm]
  - resolve: all
  - cast: Humble
    targets: [Sorceress Queen]
  - resolve: all
  - expect: {objects: {Craw Wurm: {pt: 0/2}}}
  - cast: Shock
    targets: [Sorceress Queen]
  - resolve: all
expect:
  objects: {Craw Wurm: {pt: 0/2}, Sorceress Queen: {zone: graveyard}}
