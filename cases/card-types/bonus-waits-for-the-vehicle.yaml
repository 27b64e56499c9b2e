id: bonus-waits-for-the-vehicle
title: A bonus given to a Vehicle before it is a creature applies afterwards
why: >-
  The Motorist's trigger resolves ahead of the crew ability.
rules: [208.3a]
examples: [208.3a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Smuggler's Copter, Veteran Motorist]
  bob: {}
script:
  - activate: Smuggler's Copter
    choices: [{pick: [Veteran Motorist], optional: true}]
  - resolve: all
expect:
  objects: {Smuggler's Copter: {pt: 4/4}}
