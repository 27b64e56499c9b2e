id: signet-cannot-pay-for-itself
title: A Signet needs one mana from elsewhere, even beside another Signet
why: A mana ability's own cost is paid before it makes anything, so two Signets alone make no mana.
rules: [605.3a, 602.2b]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Izzet Signet], hand: [Goblin Piker, Forest]}
  bob: {}
script:
  - {cast: Goblin Piker, illegal: true}
  - play: Forest
  - cast: Goblin Piker
expect:
  stack: [Goblin Piker]
  objects: {Forest: {tapped: true}}
