id: two-creatures-that-must-attack-share-one-slot
title: When two creatures must attack and only one may, attacking with just one is legal
why: Not every requirement can be met, so meeting one is enough. Meeting none is not.
rules: [508.1d, 508.1c]
claims: [combat.must-attack]
editions: {from: 2000}
players:
  alice: {battlefield: [Goblin Brigand, Bloodrock Cyclops]}
  bob: {battlefield: [Dueling Grounds]}
script:
  - attack: [Goblin Brigand]
    refuse: [[], [Goblin Brigand, Bloodrock Cyclops]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
