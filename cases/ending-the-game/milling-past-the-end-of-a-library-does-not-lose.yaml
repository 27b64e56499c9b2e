id: milling-past-the-end-of-a-library-does-not-lose
title: A player told to mill five cards from a library of two plays on
why: Milling is not drawing, so running short costs nothing.
rules: [704.5b]
editions: {from: 2000}
players:
  alice: {battlefield: [Island], hand: [Tome Scour]}
  bob: {library: [Forest, Mountain]}
script:
  - cast: Tome Scour
    targets: [bob]
  - advance: end
expect:
  result: ongoing
  players: {bob: {library: [], graveyard: [Forest, Mountain]}}
