id: morphling-changes-size-with-damage-on-the-stack
title: Morphling assigns 5 damage as a 5/1, then takes 5 as a 0/6
why: >-
  Combat damage is fixed when it goes on the stack, and is dealt as assigned. Morphling can therefore trade
  its power for toughness in between and still kill its blocker.
rules: [310.2, 310.4]
claims: [combat.morphling, combat.damage-on-stack]
editions: {until: 2003}
players:
  alice: {battlefield: [Morphling, 7 Island]}
  bob: {battlefield: [Silverback Ape]}
script:
  - attack: [Morphling]
  - block: {Silverback Ape: Morphling}
  - {activate: Morphling, ability: 4}
  - {activate: Morphling, ability: 4}
  - advance: combat_damage
  - expect:
      stack: [combat damage]
      objects: {Morphling: {pt: 5/1, damage: 0}}
  - {activate: Morphling, ability: 5}
  - {activate: Morphling, ability: 5}
  - {activate: Morphling, ability: 5}
  - {activate: Morphling, ability: 5}
  - {activate: Morphling, ability: 5}
  - resolve: all
expect:
  objects:
    Morphling: {zone: battlefield, pt: 0/6, damage: 5}
    Silverback Ape: {zone: graveyard}
