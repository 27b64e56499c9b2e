id: creature-made-a-legend-stays-by-its-timestamp
title: Of two Bears given the type Legend, the one that entered first stays
why: The oldest form of the rule compares the permanents' timestamps, however late each became a Legend.
rules: [420.5e, 215.2]
editions: {from: 2000, until: 2000}
players:
  alice: {battlefield: [Unnatural Selection, 2 Island, {card: Grizzly Bears, as: younger, timestamp: 2}]}
  bob: {battlefield: [{card: Grizzly Bears, as: older, timestamp: 1}]}
script:
  - activate: Unnatural Selection
    targets: [younger]
  - resolve: top
    choices: [{type: Legend}]
  - activate: Unnatural Selection
    targets: [older]
  - resolve: top
    choices: [{type: Legend}]
expect:
  objects: {younger: {zone: graveyard}, older: {zone: battlefield}}
