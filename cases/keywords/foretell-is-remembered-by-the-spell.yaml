id: foretell-is-remembered-by-the-spell
title: A spell that was a foretold card gets what its text gives for that
why: Poison the Cup lets Alice scry 2, and she puts the Forest on the bottom.
rules: [702.143c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Swamp], hand: [Poison the Cup], library: [Forest, Island, Plains]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {special: foretell, card: Poison the Cup}
  - advance: upkeep
  - {cast: Poison the Cup, costs: [foretell], targets: [Grizzly Bears]}
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {library_top: [Island]}}
