id: newer-legendary-land-dies
title: A second copy of a legendary land goes to the graveyard as soon as it is played
why: The old rule covers legendary permanents of every type, and the copy that was there first stays.
rules: [420.5e]
claims: [sbe.legend-oldest]
editions: {until: 2003}
players:
  alice:
    battlefield: [{card: Gaea's Cradle, as: old, tapped: true}]
    hand: [{card: Gaea's Cradle, as: new}]
  bob: {}
script:
  - play: new
expect:
  objects: {old: {zone: battlefield}, new: {zone: graveyard}}
  priority: alice
