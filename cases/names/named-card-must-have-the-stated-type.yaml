id: named-card-must-have-the-stated-type
title: Dispossess can name an artifact card and not a land that has become an artifact
why: >-
  The name must fit by the card's own text, whatever has happened to it in the game.
rules: [201.4a]
examples: [201.4a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp, Liquimetal Coating]
    hand: [Dispossess]
  bob:
    battlefield: [Island]
    graveyard: [Ornithopter]
script:
  - activate: Liquimetal Coating
    targets: [Island]
  - resolve: all
  - cast: Dispossess
    targets: [bob]
  - resolve: top
    choices: [{name: Ornithopter, refuse: [Island]}, {pick: [Ornithopter]}]
expect:
  objects: {Ornithopter: {zone: exile}}
