id: aura-falls-off-a-creature-taken-out-of-range
title: An Aura goes to the graveyard when its creature is taken out of its controller's range
why: The Bears are in Alice's range while Bob controls them, and out of it once Carol does.
rules: [801.8]
editions: {from: 2014}
range_of_influence: 1
start: {active: carol}
players:
  alice: {battlefield: [{card: Holy Strength, attached_to: Grizzly Bears}]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {battlefield: [3 Mountain], hand: [Act of Treason]}
  dave: {}
script:
  - expect: {objects: {Grizzly Bears: {pt: 3/4}}}
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Holy Strength: {zone: graveyard}, Grizzly Bears: {controller: carol, pt: 2/2}}
