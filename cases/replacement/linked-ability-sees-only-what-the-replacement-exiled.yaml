id: linked-ability-sees-only-what-the-replacement-exiled
title: Sutured Ghoul counts only the cards that it exiled itself
why: Other creature cards in exile, whether they got there before or after, add nothing.
rules: [614.14, 614.13, 607.2b]
editions: {from: 2014}
players:
  alice:
    battlefield: [8 Swamp]
    hand: [Sutured Ghoul, Cremate]
    graveyard: [Grizzly Bears, Hill Giant, Gray Ogre]
    exile: [Craw Wurm]
  bob: {}
script:
  - cast: Sutured Ghoul
  - resolve: all
    choices: [{pick: [Grizzly Bears, Hill Giant]}]
  - cast: Cremate
    targets: [Gray Ogre]
  - resolve: all
expect:
  objects: {Sutured Ghoul: {pt: 5/5}, Gray Ogre: {zone: exile}}
