id: delve-pays-for-a-cost-increase
title: A seventh card is delved to pay for Sphere of Resistance
why: Delve applies to the total cost, in which the increase is generic mana like the rest.
rules: [702.66b, 601.2f]
editions: {from: 2014}
players:
  alice: {battlefield: [Swamp], hand: [Gurmag Angler], graveyard: [6 Island, Shock]}
  bob: {battlefield: [Sphere of Resistance]}
script:
  - {cast: Gurmag Angler, costs: [delve], pay: [6 Island, Swamp], illegal: true}
  - {cast: Gurmag Angler, costs: [delve], pay: [6 Island, Shock, Swamp]}
expect:
  stack: [Gurmag Angler]
  objects: {Shock: {zone: exile}}
