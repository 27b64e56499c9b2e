id: static-ability-forgets-a-card-that-left-exile
title: Sutured Ghoul shrinks when a card that it exiled leaves exile
why: >-
  A static ability goes by what is there now, and not by last known information.
rules: [604.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [7 Swamp, Plains]
    hand: [Sutured Ghoul, Pull from Eternity]
    graveyard: [Grizzly Bears, Hill Giant]
  bob: {}
script:
  - cast: Sutured Ghoul
    pay: [7 Swamp]
  - resolve: all
    choices: [{pick: [Grizzly Bears, Hill Giant]}]
  - cast: Pull from Eternity
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Sutured Ghoul: {pt: 2/2}}
