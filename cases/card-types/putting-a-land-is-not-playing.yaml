id: putting-a-land-is-not-playing
title: A land put onto the battlefield leaves the turn's land play unused
why: >-
  Rampant Growth does not play the Island.
rules: [305.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Rampant Growth, Swamp]
    library: [Island, Shock]
  bob: {}
script:
  - cast: Rampant Growth
  - resolve: all
    choices: [{pick: [Island], optional: true}]
  - play: Swamp
expect:
  objects: {Island: {zone: battlefield}, Swamp: {zone: battlefield}}
