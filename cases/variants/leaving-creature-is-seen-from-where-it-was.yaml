id: leaving-creature-is-seen-from-where-it-was
title: A borrowed creature dies within range of its controller, not of its owner
why: The trigger looks back to when Carol controlled the Bears. That they land in Alice's graveyard does not matter.
rules: [801.7a]
examples: [801.7a/1]
editions: {from: 2014}
range_of_influence: 1
start: {active: carol}
players:
  alice: {battlefield: [{card: Deathgreeter, as: far}]}
  bob: {}
  carol: {battlefield: [{card: Deathgreeter, as: near}, {card: Grizzly Bears, owner: alice}, Mountain], hand: [Shock]}
  dave: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  stack: [{ability: near}]
