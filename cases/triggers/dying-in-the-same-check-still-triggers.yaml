id: dying-in-the-same-check-still-triggers
title: Blood Artist killed by the same damage as two other creatures triggers for all three
why: They die in a single event, so it makes no difference which an engine moves first.
rules: [603.10a]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain, Gray Ogre], hand: [Pyroclasm]}
  bob: {battlefield: [Blood Artist, Grizzly Bears]}
script:
  - cast: Pyroclasm
  - resolve: all
    choices: [{targets: [alice], source: Blood Artist, times: 3}]
expect:
  players:
    alice: {life: 17, graveyard: [Gray Ogre, Pyroclasm]}
    bob: {life: 23, graveyard: [Blood Artist, Grizzly Bears]}
