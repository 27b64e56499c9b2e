id: older-setting-effect-overrides-a-defining-ability
title: Maro stays 0/2 under Sorceress Queen when it becomes a copy of Tarmogoyf
why: >-
  Defining abilities are applied before effects that set power and toughness, so the setting effect wins
  although the creature gained its present defining ability later.
rules: [613.4a, 613.4b]
claims: [layers.defining, layers.setting]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Maro, as: maro}, Sorceress Queen, Island, 2 Forest]
    hand: [Cytoshape, 3 Plains]
  bob: {battlefield: [{card: Tarmogoyf, as: goyf}]}
script:
  - activate: Sorceress Queen
    targets: [maro]
  - resolve: all
  - cast: Cytoshape
    targets: [maro]
  - resolve: all
    choices: [{pick: [goyf]}]
expect:
  objects: {maro: {pt: 0/2, subtypes: [Lhurgoyf]}, goyf: {pt: 1/2}}
