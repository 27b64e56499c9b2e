id: naming-an-adventure-bars-only-it
title: An Adventure's name can be chosen, and does not bar its creature
why: Meddling Mage names Venture Deeper.
rules: [715.5]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, 2 Island], hand: [Meddling Mage, Merfolk Secretkeeper]}
  bob: {}
script:
  - cast: Meddling Mage
  - {resolve: all, choices: [{name: Venture Deeper}]}
  - {cast: Venture Deeper, targets: [bob], illegal: true}
  - cast: Merfolk Secretkeeper
expect:
  stack: 1
