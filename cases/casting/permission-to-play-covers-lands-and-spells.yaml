id: permission-to-play-covers-lands-and-spells
title: Cards that Act on Impulse lets a player play can be cast or played as lands
why: To play a card is to do whichever suits its type. The limit of one land still applies.
rules: [601.1a]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Act on Impulse]
    library: [Forest, Llanowar Elves, Island, Plains]
  bob: {}
script:
  - cast: Act on Impulse
  - resolve: all
  - play: Forest
  - cast: Llanowar Elves
  - resolve: all
  - play: Island
    illegal: true
expect:
  objects: {Forest: {zone: battlefield}, Llanowar Elves: {zone: battlefield}, Island: {zone: exile}}
