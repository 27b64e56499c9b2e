id: later-defining-ability-decides-the-size
title: Maro that becomes a copy of Tarmogoyf has Tarmogoyf's size until the copy ends
why: >-
  A creature comes by a later defining ability through a copy effect, and it is that ability which gives its
  size. The earlier one decides again when the copy ends.
rules: [613.1a, 613.4a]
claims: [layers.defining-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Maro, as: maro}, Island, 2 Forest]
    hand: [Cytoshape, 3 Plains]
  bob: {battlefield: [{card: Tarmogoyf, as: goyf}]}
script:
  - cast: Cytoshape
    targets: [maro]
  - resolve: all
    choices: [{pick: [goyf]}]
  - expect: {objects: {maro: {pt: 1/2}}}
  - advance: upkeep
expect:
  objects: {maro: {pt: 3/3}}
