id: bolster-picks-among-the-least-tough
title: Bolster puts its counters on one of the creatures with the least toughness
why: >-
  Alice's two 2/2s are tied, and she picks one. Her Giant is too tough, and Bob's Elves are not hers.
rules: [701.39a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant, 3 Forest], hand: [Cached Defenses]}
  bob: {battlefield: [Llanowar Elves]}
script:
  - cast: Cached Defenses
  - resolve: all
    choices: [{pick: [Gray Ogre], refuse: [[Hill Giant]]}]
expect:
  objects: {Gray Ogre: {pt: 5/5}, Grizzly Bears: {pt: 2/2}}
