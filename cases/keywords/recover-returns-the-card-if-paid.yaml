id: recover-returns-the-card-if-paid
title: Recover returns the card when a creature goes to its owner's graveyard
why: Bob's Piker triggers nothing. When Alice's Bears die she pays, and gets the card back.
rules: [702.59a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 2 Plains], graveyard: [Sun's Bounty]}
  bob: {battlefield: [Goblin Piker, 2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, targets: [Goblin Piker]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Sun's Bounty: {zone: hand}, Grizzly Bears: {zone: graveyard}, Goblin Piker: {zone: graveyard}}
