id: doubling-negative-power-lowers-it
title: Doubling a power of -2 makes it -4
why: Doubling is one of the few effects that keep a result below 0.
rules: [107.1b, 701.10c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [Unleash Fury]
  bob:
    battlefield: [3 Island]
    hand: [Befuddle]
script:
  - cast: Befuddle
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Unleash Fury
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: -4/2}}
