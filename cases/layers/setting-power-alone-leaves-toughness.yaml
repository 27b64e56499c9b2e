id: setting-power-alone-leaves-toughness
title: Singing Tree sets an attacker's power to 0 and leaves its toughness
why: An effect that names one of the two values changes only that one.
rules: [613.4b]
claims: [layers.setting-one-value]
editions: {from: 2000}
players:
  alice: {battlefield: [Craw Wurm]}
  bob: {battlefield: [Singing Tree]}
script:
  - attack: [Craw Wurm]
  - activate: Singing Tree
    targets: [Craw Wurm]
  - resolve: all
  - expect: {objects: {Craw Wurm: {pt: 0/4}}}
  - advance: end_combat
expect:
  objects: {Craw Wurm: {zone: battlefield}}
  players: {bob: {life: 20}}
