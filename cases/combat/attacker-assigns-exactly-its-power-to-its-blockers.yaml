id: attacker-assigns-exactly-its-power-to-its-blockers
title: A blocked attacker cannot assign less than its power, more than it, or any to the player
why: >-
  The whole of its power goes to the creatures blocking it. An assignment that breaks this is undone and
  made again.
rules: [510.1a, 510.1c, 510.1e]
claims: [combat.several-blockers]
editions: {from: 2000}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Llanowar Elves, Savannah Lions]}
script:
  - attack: [Durkwood Boars]
  - block: {Llanowar Elves: Durkwood Boars, Savannah Lions: Durkwood Boars}
  - advance: end_combat
    choices:
      - assign: {Llanowar Elves: 2, Savannah Lions: 2}
        source: Durkwood Boars
        refuse:
          - {Llanowar Elves: 1, Savannah Lions: 1}
          - {Llanowar Elves: 3, Savannah Lions: 2}
          - {Llanowar Elves: 1, Savannah Lions: 1, bob: 2}
expect:
  objects: {Llanowar Elves: {zone: graveyard}, Savannah Lions: {zone: graveyard}, Durkwood Boars: {damage: 3}}
