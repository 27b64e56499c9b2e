id: once-a-turn-mana-ability-pays-once
title: Wall of Roots pays one mana of a spell, and not two
why: Its mana ability needs no tapping and can be used during a payment, but only once each turn.
rules: [605.3a, 602.5b]
editions: {from: 2014}
players:
  alice: {battlefield: [Wall of Roots], hand: [Grizzly Bears, Llanowar Elves]}
  bob: {}
script:
  - {cast: Grizzly Bears, illegal: true}
  - {cast: Llanowar Elves, pay: [Wall of Roots]}
expect:
  stack: [Llanowar Elves]
  objects: {Wall of Roots: {pt: 0/4, tapped: false}}
