id: crewed-vehicle-has-printed-size
title: A Vehicle has its printed size once it is a creature
why: >-
  Before crewing it is no creature to target. Afterwards the Anthem adds to its printed 3/3.
rules: [301.7, 301.7a, 301.7b, 208.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Smuggler's Copter, Grizzly Bears, Glorious Anthem, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [Smuggler's Copter]
    illegal: true
  - activate: Smuggler's Copter
    choices: [{pick: [Grizzly Bears], optional: true}]
  - resolve: all
  - cast: Shock
    targets: [Smuggler's Copter]
    legal: true
expect:
  objects: {Smuggler's Copter: {pt: 4/4}}
