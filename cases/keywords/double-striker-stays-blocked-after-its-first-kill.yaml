id: double-striker-stays-blocked-after-its-first-kill
title: Fencing Ace kills its blocker with the first strike and deals nothing more
why: It is still blocked in the second step, and without trample has nothing to deal damage to.
rules: [702.4b, 510.1c]
editions: {from: 2003}
players:
  alice: {battlefield: [Fencing Ace]}
  bob: {battlefield: [Savannah Lions]}
script:
  - attack: [Fencing Ace]
  - block: {Savannah Lions: Fencing Ace}
  - advance: end_combat
expect:
  objects: {Savannah Lions: {zone: graveyard}, Fencing Ace: {zone: battlefield}}
  players: {bob: {life: 20}}
