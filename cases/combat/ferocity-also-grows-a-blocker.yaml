id: ferocity-also-grows-a-blocker
title: A creature with Ferocity earns its counter by blocking too
why: The ability triggers on either side of a block, and resolves before damage is assigned.
rules: [410.9a, 410.5]
claims: [combat.ferocity]
editions: {until: 2000}
players:
  alice: {battlefield: [Hurloon Minotaur]}
  bob: {battlefield: [Pouncing Jaguar, {card: Ferocity, attached_to: Pouncing Jaguar}]}
script:
  - attack: [Hurloon Minotaur]
  - block: {Pouncing Jaguar: Hurloon Minotaur}
    choices: [{may: true, source: Ferocity, by: bob}]
  - advance: end_combat
expect:
  objects: {Pouncing Jaguar: {counters: {+1/+1: 1}, damage: 2}, Hurloon Minotaur: {zone: graveyard}}
