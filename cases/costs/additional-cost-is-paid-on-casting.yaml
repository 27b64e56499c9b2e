id: additional-cost-is-paid-on-casting
title: A spell's additional cost is paid as it is cast
why: >-
  The creature is gone while Village Rites is still on the stack.
rules: [118.8, 113.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp, Grizzly Bears]
    hand: [Village Rites]
  bob: {}
script:
  - cast: Village Rites
    choices: [{pick: [Grizzly Bears], optional: true}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  stack: [Village Rites]
