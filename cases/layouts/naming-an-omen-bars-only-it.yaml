id: naming-an-omen-bars-only-it
title: An Omen's name can be chosen, and does not bar its creature
why: Meddling Mage names Flush Out.
rules: [720.5]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, Island, 5 Mountain], hand: [Meddling Mage, Stormshriek Feral]}
  bob: {}
script:
  - cast: Meddling Mage
  - {resolve: all, choices: [{name: Flush Out}]}
  - {cast: Flush Out, illegal: true}
  - cast: Stormshriek Feral
expect:
  stack: 1
