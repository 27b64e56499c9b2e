id: discovered-card-that-is-declined-goes-to-hand
title: A discovered card that is not cast goes to the hand
why: >-
  Unlike cascade, discover does not put it on the bottom.
rules: [701.57a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Gray Ogre, Shock]}
  bob: {}
script:
  - cast: Geological Appraiser
  - resolve: all
    choices: [{may: false}]
expect:
  objects: {Gray Ogre: {zone: hand}}
