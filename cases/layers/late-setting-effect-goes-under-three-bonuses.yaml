id: late-setting-effect-goes-under-three-bonuses
title: A creature set to 0/2 keeps its counter, its spell's bonus and its enchantment's
why: >-
  Setting comes before all three, though it is the newest: 0/2, +1/+1, +3/+3 and +0/+2.
rules: [613.5, 613.4b, 613.4c]
examples: [613.5/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}, Castle, Sorceress Queen, Forest]
    hand: [Giant Growth]
  bob: {}
script:
  - cast: Giant Growth
    targets: [Gray Ogre]
  - resolve: all
  - expect: {objects: {Gray Ogre: {pt: 6/8}}}
  - activate: Sorceress Queen
    targets: [Gray Ogre]
  - resolve: all
expect:
  objects: {Gray Ogre: {pt: 4/8}}
