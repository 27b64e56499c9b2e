id: legend-rule-ignores-a-regeneration-shield
title: A regeneration shield does not save the legend that was not kept
why: The legend rule moves the extra copy to the graveyard without destroying it.
rules: [704.5j, 701.8b]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: "Isamaru, Hound of Konda", as: old, counters: {+1/+1: 1}}, 2 Plains]
    hand: [Death Ward, {card: "Isamaru, Hound of Konda", as: new}]
  bob: {}
script:
  - cast: Death Ward
    targets: [old]
  - resolve: top
  - cast: new
  - resolve: top
    choices: [{keep: new}]
expect:
  objects: {old: {zone: graveyard}, new: {zone: battlefield}}
