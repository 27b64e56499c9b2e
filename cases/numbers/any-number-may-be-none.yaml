id: any-number-may-be-none
title: Sutured Ghoul may exile no card at all
why: >-
  Zero is among the numbers that may be chosen, and the 0/0 Ghoul then dies.
rules: [107.1c]
editions: {from: 2026}
players:
  alice:
    battlefield: [7 Swamp]
    hand: [Sutured Ghoul]
    graveyard: [Hill Giant]
  bob: {}
script:
  - cast: Sutured Ghoul
  - resolve: all
    choices: [{pick: []}]
expect:
  objects: {Sutured Ghoul: {zone: graveyard}, Hill Giant: {zone: graveyard}}
