id: creature-tapped-for-mana-cannot-convoke
title: Llanowar Elves pays for one mana of a convoke spell, and not for two
why: Mana abilities come before the payment, and a creature that was tapped for mana cannot be tapped again.
rules: [702.51a, 601.2g]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain, Llanowar Elves], hand: [Stoke the Flames, Forest]}
  bob: {}
script:
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [2 Mountain, Llanowar Elves], illegal: true}
  - play: Forest
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [2 Mountain, Forest, Llanowar Elves]}
expect:
  stack: [Stoke the Flames]
  objects: {Llanowar Elves: {tapped: true}}
