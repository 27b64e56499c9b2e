id: damage-follows-the-order-of-blockers
title: The second blocker in the order can be given damage only once the first has been given lethal damage
why: >-
  The attacking player orders the blockers when they are declared, and is held to that order in the damage
  step.
rules: [509.2, 510.1c]
editions: {from: 2014, until: 2019}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Hurloon Minotaur, Llanowar Elves]}
script:
  - attack: [Durkwood Boars]
  - block: {Hurloon Minotaur: Durkwood Boars, Llanowar Elves: Durkwood Boars}
  - advance: end_combat
    choices:
      - assign: {Hurloon Minotaur: 3, Llanowar Elves: 1}
        source: Durkwood Boars
        refuse: [{Hurloon Minotaur: 2, Llanowar Elves: 2}, {Llanowar Elves: 4}]
expect:
  objects:
    Hurloon Minotaur: {zone: graveyard}
    Llanowar Elves: {zone: graveyard}
    Durkwood Boars: {damage: 3}
