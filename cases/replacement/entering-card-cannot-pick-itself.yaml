id: entering-card-cannot-pick-itself
title: Sutured Ghoul returning from the graveyard cannot exile itself
why: >-
  The card is still in the graveyard when the choice is made, but what is entering is not available to be
  moved elsewhere.
rules: [614.13, 614.13a]
examples: [614.13a/1]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Swamp]
    hand: [Zombify]
    graveyard: [Sutured Ghoul, Hill Giant, Craw Wurm]
  bob: {}
script:
  - cast: Zombify
    targets: [Sutured Ghoul]
  - resolve: all
    choices: [{pick: [Hill Giant], refuse: [[Hill Giant, Sutured Ghoul]]}]
expect:
  objects:
    Sutured Ghoul: {zone: battlefield, pt: 3/3}
    Hill Giant: {zone: exile}
    Craw Wurm: {zone: graveyard}
