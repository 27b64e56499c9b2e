id: newer-legend-dies-even-across-players
title: A legend cast while an opponent has the same one goes to the graveyard
why: The old legend rule looks at the whole table and keeps the earlier copy. Nobody is given a choice.
rules: [420.5e]
claims: [sbe.legend-oldest]
editions: {until: 2003}
players:
  alice: {battlefield: [3 Forest, 2 Plains], hand: [{card: Jasmine Boreal, as: new}]}
  bob: {battlefield: [{card: Jasmine Boreal, as: old}]}
script:
  - cast: new
  - resolve: top
expect:
  objects: {old: {zone: battlefield}, new: {zone: graveyard}}
  stack: []
