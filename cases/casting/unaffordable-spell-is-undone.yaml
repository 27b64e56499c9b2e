id: unaffordable-spell-is-undone
title: A spell that cannot be paid for in full stays in hand, and no land is tapped
why: There is no part payment. The attempt is wound back, so the same lands can pay for something else.
rules: [601.2, 601.2h, 733.1]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Hill Giant, Gray Ogre]}
  bob: {}
script:
  - cast: Hill Giant
    illegal: true
  - expect: {stack: [], objects: {Hill Giant: {zone: hand}, Mountain: {tapped: false}}}
  - cast: Gray Ogre
expect:
  stack: [Gray Ogre]
