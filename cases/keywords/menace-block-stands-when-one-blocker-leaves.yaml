id: menace-block-stands-when-one-blocker-leaves
title: Boggart Brute stays blocked by the one blocker that is left
why: The number of blockers matters only as they are declared.
rules: [702.111b, 509.1h]
editions: {from: 2019}
players:
  alice:
    battlefield: [Boggart Brute, Island]
    hand: [Unsummon]
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Boggart Brute]
  - block: {Grizzly Bears: Boggart Brute, Gray Ogre: Boggart Brute}
  - cast: Unsummon
    targets: [Gray Ogre]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Gray Ogre: {zone: hand}, Grizzly Bears: {zone: graveyard}, Boggart Brute: {zone: graveyard}}
  players: {bob: {life: 20}}
