id: equipment-falls-off-a-land-that-stops-being-a-creature
title: Equipment on an animated land is unattached once the turn ends
why: The Factory is only a land again after cleanup, and Equipment can be on nothing but a creature.
rules: [704.5n, 301.5]
claims: [cr704.equipment]
editions: {from: 2014}
players:
  alice: {battlefield: [Mishra's Factory, Bonesplitter, 2 Plains]}
  bob: {}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Plains]
  - resolve: top
  - activate: Bonesplitter
    targets: [Mishra's Factory]
    pay: [Plains]
  - resolve: top
  - expect: {objects: {Mishra's Factory: {pt: 4/2}}}
  - advance: upkeep
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
