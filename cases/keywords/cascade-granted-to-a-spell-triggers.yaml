id: cascade-granted-to-a-spell-triggers
title: A spell that is given cascade as it is cast cascades
why: The First Sliver gives the Sliver spell cascade, which finds the cheaper Elves.
rules: [702.85a]
editions: {from: 2026}
players:
  alice:
    battlefield: [The First Sliver, 2 Mountain]
    hand: [Hunter Sliver]
    library: [Llanowar Elves, Plains]
  bob: {}
script:
  - cast: Hunter Sliver
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Llanowar Elves: {zone: battlefield}}
