id: still-a-land-keeps-an-earlier-creature-type
title: A Forest that Ambush Commander made an Elf stays one under a later Living Lands
why: An effect that leaves something "still a land" keeps all its types and subtypes.
rules: [205.1b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Forest, {card: Ambush Commander, timestamp: 1}, {card: Living Lands, timestamp: 2}]
  bob: {}
expect:
  objects: {Forest: {types: [Land, Creature], subtypes: [Forest, Elf]}}
