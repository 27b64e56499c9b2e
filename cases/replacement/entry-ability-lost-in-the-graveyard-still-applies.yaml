id: entry-ability-lost-in-the-graveyard-still-applies
title: Diregraf Ghoul returns tapped although Yixlid Jailer blanks it in the graveyard
why: What counts is the card as it will be on the battlefield, where the Jailer does not reach.
rules: [614.12, 614.1d]
examples: [614.12/2]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Swamp]
    hand: [Zombify]
    graveyard: [Diregraf Ghoul]
  bob: {battlefield: [Yixlid Jailer]}
script:
  - cast: Zombify
    targets: [Diregraf Ghoul]
  - resolve: all
expect:
  objects: {Diregraf Ghoul: {zone: battlefield, tapped: true}}
