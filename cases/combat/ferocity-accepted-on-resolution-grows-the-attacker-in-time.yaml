id: ferocity-accepted-on-resolution-grows-the-attacker-in-time
title: Ferocity's counter, accepted as its trigger resolves, arrives before damage and stays
why: The trigger resolves in the declare blockers step, so the Jaguar fights as a 3/3.
rules: [509.3c, 509.2a, 603.5]
editions: {from: 2003}
players:
  alice: {battlefield: [Pouncing Jaguar, {card: Ferocity, attached_to: Pouncing Jaguar}]}
  bob: {battlefield: [Hurloon Minotaur]}
script:
  - attack: [Pouncing Jaguar]
  - block: {Hurloon Minotaur: Pouncing Jaguar}
  - advance: end_combat
    choices: [{may: true, source: Ferocity}]
  - expect: {objects: {Pouncing Jaguar: {pt: 3/3, damage: 2}, Hurloon Minotaur: {zone: graveyard}}}
  - advance: upkeep
expect:
  objects: {Pouncing Jaguar: {pt: 3/3, counters: {+1/+1: 1}}}
