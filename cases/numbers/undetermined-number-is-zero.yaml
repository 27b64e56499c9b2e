id: undetermined-number-is-zero
title: Lost Order of Jarkeld is a 1/1 off the battlefield
why: >-
  No player has been chosen there, so the count is 0. Sutured Ghoul shows the size of the card that it
  exiles.
rules: [208.2a, 107.2]
examples: [208.2a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [7 Swamp]
    hand: [Sutured Ghoul]
    graveyard: [Lost Order of Jarkeld]
  bob:
    battlefield: [2 Grizzly Bears]
script:
  - cast: Sutured Ghoul
  - resolve: all
    choices: [{pick: [Lost Order of Jarkeld]}]
expect:
  objects: {Sutured Ghoul: {zone: battlefield, pt: 1/1}}
