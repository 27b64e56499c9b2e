id: trampler-cannot-skip-a-blocker-by-overkill
title: A trampler cannot reach the player by giving one blocker what would be lethal for both
why: Each blocker needs its own lethal damage. It is not enough that the total is.
rules: [702.19b]
editions: {from: 2000}
players:
  alice: {battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Grizzly Bears: Colossal Dreadmaw, Gray Ogre: Colossal Dreadmaw}
  - advance: end_combat
    choices:
      - assign: {Grizzly Bears: 2, Gray Ogre: 2, bob: 2}
        refuse: [{Grizzly Bears: 4, bob: 2}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Gray Ogre: {zone: graveyard}}
  players: {bob: {life: 18}}
