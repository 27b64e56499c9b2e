id: prepared-permanent-gives-one-spell
title: A prepared permanent's controller casts a copy of its spell, which unprepares it
why: The creature stays where it is, and no card goes to the graveyard.
rules: [722.2, 722.3a, 722.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Goblin Glasswright]}
  bob: {}
script:
  - cast: Goblin Glasswright
  - resolve: all
  - cast: Craft with Pride
  - expect: {objects: {Goblin Glasswright: {zone: battlefield, designations: {prepared: false}}}}
  - resolve: all
  - {cast: Craft with Pride, illegal: true}
expect:
  count: [{name: Treasure, zone: battlefield, is: 1}]
  players: {alice: {graveyard: 0}}
