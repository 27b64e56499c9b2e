id: back-face-can-be-named
title: Meddling Mage that names a back face stops that face from being cast
why: >-
  The back face's name may be chosen, and the front's is another name.
rules: [201.4d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains, 5 Island]
    hand: [Meddling Mage, Ornithopter]
    graveyard: [Baithook Angler]
  bob: {}
script:
  - cast: Meddling Mage
  - resolve: top
    choices: [{name: Hook-Haunt Drifter}]
  - cast: Baithook Angler
    costs: [disturb]
    illegal: true
  - cast: Ornithopter
expect:
  stack: [Ornithopter]
