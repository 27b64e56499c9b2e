id: damage-stays-while-a-permanent-is-no-creature
title: Damage on an animated artifact still counts when it is animated again
why: Ceasing to be a creature removes no damage. The two Bolts add up to the toughness of 6.
rules: [120.6]
editions: {from: 2003}
players:
  alice:
    battlefield: [Urza's Armor, {card: March of the Machines, as: first}, 4 Island]
    hand: [{card: March of the Machines, as: second}]
  bob:
    battlefield: [Plains, 3 Mountain]
    hand: [2 Lightning Bolt, Disenchant]
script:
  - cast: Lightning Bolt
    targets: [Urza's Armor]
  - resolve: all
  - cast: Disenchant
    targets: [first]
  - resolve: all
  - expect: {objects: {Urza's Armor: {types: [Artifact]}, first: {zone: graveyard}}}
  - cast: second
  - resolve: all
  - cast: Lightning Bolt
    targets: [Urza's Armor]
  - resolve: all
expect:
  objects: {Urza's Armor: {zone: graveyard}}
