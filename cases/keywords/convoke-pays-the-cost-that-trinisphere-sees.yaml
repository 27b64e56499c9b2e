id: convoke-pays-the-cost-that-trinisphere-sees
title: Under Trinisphere, four creatures still pay for all of Stoke the Flames
why: Convoke pays the total cost and does not reduce it. The total is four mana, which Trinisphere leaves alone.
rules: [702.51b, 601.2f]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Goblin Piker], hand: [Stoke the Flames]}
  bob: {battlefield: [Trinisphere]}
script:
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [4 Goblin Piker]}
expect:
  stack: [Stoke the Flames]
  objects: {Goblin Piker: {tapped: true}}
