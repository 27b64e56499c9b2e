id: discover-casts-the-first-cheap-card
title: Discovering passes over lands and dear cards, and casts the first that fits
why: >-
  The Ogre costs exactly 3. The two cards above it go to the bottom, beneath the Shock.
rules: [701.57a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Geological Appraiser], library: [Island, Hill Giant, Gray Ogre, Shock]}
  bob: {}
script:
  - cast: Geological Appraiser
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {Gray Ogre: {zone: battlefield}}
  players: {alice: {library: 3, library_top: [Shock]}}
