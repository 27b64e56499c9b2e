id: two-additional-costs
title: A spell can have its own additional cost and an imposed one
why: >-
  Village Rites takes a creature, and the Sphere one more mana.
rules: [118.8a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp, Sphere of Resistance, Grizzly Bears]
    hand: [Village Rites]
  bob: {}
script:
  - cast: Village Rites
    choices: [{pick: [Grizzly Bears], optional: true}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{name: Swamp, tapped: true, is: 2}]
