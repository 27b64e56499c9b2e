id: attack-limit-counts-only-those-attacking-its-player
title: Crawlspace limits the creatures that attack its controller and no others
why: >-
  Three may not attack that player, but two may while a third attacks somebody else.
rules: [802.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]
  bob:
    battlefield: [Crawlspace]
  carol: {}
script:
  - attack: {Grizzly Bears: bob, Hill Giant: bob, Gray Ogre: carol}
    refuse: [{Grizzly Bears: bob, Hill Giant: bob, Gray Ogre: bob}]
  - advance: end_combat
expect:
  players: {bob: {life: 15}, carol: {life: 18}}
