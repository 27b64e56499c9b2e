id: negative-power-is-read-as-zero-by-an-effect
title: In the old rules, doubling a power below 0 changes nothing
why: >-
  The spell reads the power as 0 and so adds 0. Giant Growth then shows that the total is still 4 below the
  printed value.
rules: [418.3c]
editions: {until: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, Mountain, 2 Forest]
    hand: [Unleash Fury, Giant Growth]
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
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/5}}
