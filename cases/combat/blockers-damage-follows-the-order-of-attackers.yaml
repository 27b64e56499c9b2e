id: blockers-damage-follows-the-order-of-attackers
title: A creature blocking two attackers owes the first in its order lethal damage before the second gets any
why: The defending player orders the attackers when the block is declared, and is held to that order.
rules: [509.3, 510.1d]
editions: {from: 2014, until: 2019}
players:
  alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [Grizzly Bears, Llanowar Elves]
  - block: {Foriysian Brigade: [Llanowar Elves, Grizzly Bears]}
  - advance: end_combat
    choices:
      - assign: {Llanowar Elves: 1, Grizzly Bears: 1}
        source: Foriysian Brigade
        by: bob
        refuse: [{Grizzly Bears: 2}]
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 1}, Llanowar Elves: {zone: graveyard}}
