id: legend-turned-into-an-enchantment-still-counts
title: A Legend that is no longer a creature still kills a new copy
why: >-
  A Legend that lost the creature card type became a legendary permanent of its new type, so it stayed under
  the rule. The French lesson overlooks this kind of type change.
rules: [420.5e, 215.2]
editions: {until: 2003}
players:
  alice: {battlefield: [3 Forest, 2 Plains], hand: [{card: Jasmine Boreal, as: new}]}
  bob:
    battlefield:
      - {card: Jasmine Boreal, as: old, timestamp: 1}
      - {card: One with the Stars, attached_to: old, timestamp: 2}
script:
  - cast: new
  - resolve: top
expect:
  objects: {old: {zone: battlefield, types: [Enchantment]}, new: {zone: graveyard}}
