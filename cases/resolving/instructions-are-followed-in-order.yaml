id: instructions-are-followed-in-order
title: Careful Study draws first, so a card just drawn can be discarded
why: The second instruction works on the hand that the first one left.
rules: [608.2c]
editions: {from: 2000}
players:
  alice: {battlefield: [Island], hand: [Careful Study, Forest], library: [Grizzly Bears, Hill Giant, Plains]}
  bob: {}
script:
  - cast: Careful Study
  - resolve: all
    choices: [{pick: [Grizzly Bears, Hill Giant]}]
expect:
  players: {alice: {hand: [Forest], graveyard: [Grizzly Bears, Hill Giant, Careful Study]}}
