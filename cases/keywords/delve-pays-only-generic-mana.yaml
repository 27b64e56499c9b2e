id: delve-pays-only-generic-mana
title: Cards from the graveyard pay for Gurmag Angler, all but its black mana
why: Each card exiled pays for one generic mana. A seventh card cannot stand in for the coloured symbol.
rules: [702.66a]
editions: {from: 2014}
players:
  alice: {battlefield: [Swamp], hand: [Gurmag Angler], graveyard: [6 Island, Walking Corpse]}
  bob: {}
script:
  - {cast: Gurmag Angler, costs: [delve], pay: [6 Island, Walking Corpse], illegal: true}
  - {cast: Gurmag Angler, costs: [delve], pay: [6 Island, Swamp]}
expect:
  stack: [Gurmag Angler]
  objects: {Island: {zone: exile}, Walking Corpse: {zone: graveyard}}
