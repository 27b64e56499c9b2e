id: ferocity-accepted-on-the-block-grows-the-attacker-in-time
title: Ferocity's counter, accepted as the block is made, arrives before damage and stays
why: >-
  The trigger resolves in the declare blockers step, so the Jaguar fights as a 3/3. The counter is optional,
  and is decided as the trigger goes on the stack.
rules: [410.9a, 410.5, 309.5]
claims: [combat.ferocity, combat.block-triggers]
editions: {until: 2000}
players:
  alice: {battlefield: [Pouncing Jaguar, {card: Ferocity, attached_to: Pouncing Jaguar}]}
  bob: {battlefield: [Hurloon Minotaur]}
script:
  - attack: [Pouncing Jaguar]
  - block: {Hurloon Minotaur: Pouncing Jaguar}
    choices: [{may: true, source: Ferocity}]
  - advance: end_combat
  - expect: {objects: {Pouncing Jaguar: {pt: 3/3, damage: 2}, Hurloon Minotaur: {zone: graveyard}}}
  - advance: upkeep
expect:
  objects: {Pouncing Jaguar: {pt: 3/3, counters: {+1/+1: 1}}}
