id: nonbasic-landwalk-looks-for-a-nonbasic-land
title: Nonbasic landwalk works against a player with a Taiga, and not against one with only a Forest
why: Landwalk can go by a supertype that a land lacks.
rules: [702.14a, 702.14c]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Dryad Sophisticate, as: one}, {card: Dryad Sophisticate, as: other}]}
  bob: {battlefield: [Grizzly Bears, Forest]}
  carol: {battlefield: [Gray Ogre, Taiga]}
script:
  - attack: {one: bob, other: carol}
  - block: {Grizzly Bears: one}
    refuse: [{Gray Ogre: other}]
  - advance: end_combat
expect:
  objects: {one: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
  players: {carol: {life: 18}}
