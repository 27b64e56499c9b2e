id: counters-stay-when-their-destination-is-gone
title: Counters stay where they are if the creature meant to get them has left
why: A move happens whole or not at all.
rules: [122.5]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Gray Ogre, 2 Island]
    hand: [Fate Transfer]
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Fate Transfer
    targets: [Grizzly Bears, Gray Ogre]
  - cast: Shock
    targets: [Gray Ogre]
  - resolve: all
expect:
  objects: {Gray Ogre: {zone: graveyard}, Grizzly Bears: {counters: {+1/+1: 2}}}
