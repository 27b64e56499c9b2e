id: morphling-dies-at-the-size-it-deals-damage
title: Morphling that hits as a 5/1 is also hit as a 5/1
why: >-
  Assigning and dealing combat damage are no longer separated by priority, so the five spare lands come too
  late.
rules: [510.2]
editions: {from: 2014}
players:
  alice: {battlefield: [Morphling, 7 Island]}
  bob: {battlefield: [Silverback Ape]}
script:
  - attack: [Morphling]
  - block: {Silverback Ape: Morphling}
  - {activate: Morphling, ability: 4}
  - {activate: Morphling, ability: 4}
  - advance: combat_damage
expect:
  stack: []
  objects: {Morphling: {zone: graveyard}, Silverback Ape: {zone: graveyard}}
