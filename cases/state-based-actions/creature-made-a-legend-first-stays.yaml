id: creature-made-a-legend-first-stays
title: Of two Bears given the type Legend, the one that got it first stays
why: >-
  Any creatures with one name fall under the rule once both are Legends. Time as a Legend decides, so the
  younger permanent survives here.
rules: [420.5e, 215.2]
claims: [sbe.legend-type-gained, sbe.legend-oldest]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Unnatural Selection, 2 Island, {card: Grizzly Bears, as: younger, timestamp: 2}]}
  bob: {battlefield: [{card: Grizzly Bears, as: older, timestamp: 1}]}
script:
  - activate: Unnatural Selection
    targets: [younger]
  - resolve: top
    choices: [{type: Legend}]
  - expect: {objects: {younger: {zone: battlefield}, older: {zone: battlefield}}}
  - activate: Unnatural Selection
    targets: [older]
  - resolve: top
    choices: [{type: Legend}]
expect:
  objects: {younger: {zone: battlefield}, older: {zone: graveyard}}
