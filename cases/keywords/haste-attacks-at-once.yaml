id: haste-attacks-at-once
title: Raging Goblin attacks in the turn it is cast, and Gray Ogre cannot
why: Haste lifts the wait before attacking, for the creature that has it.
rules: [702.10b]
editions: {from: 2000}
players:
  alice:
    battlefield: [4 Mountain]
    hand: [Raging Goblin, Gray Ogre]
  bob: {}
script:
  - cast: Raging Goblin
  - resolve: all
  - cast: Gray Ogre
  - resolve: all
  - attack: [Raging Goblin]
    refuse: [[Raging Goblin, Gray Ogre]]
  - advance: end_combat
expect:
  players: {bob: {life: 19}}
