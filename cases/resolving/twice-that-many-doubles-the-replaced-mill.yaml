id: twice-that-many-doubles-the-replaced-mill
title: Increasing Confusion cast with flashback for X of 2 mills four cards
why: The doubled number is the X of the instruction that is replaced.
rules: [608.2c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], graveyard: [Increasing Confusion]}
  bob: {}
script:
  - {cast: Increasing Confusion, costs: [flashback], x: 2, targets: [bob]}
  - resolve: top
expect:
  players: {bob: {graveyard: 4}}
