id: negative-power-counts-as-zero-but-for-addition
title: In the old rules, -4/-0 and then +3/+3 also leave Grizzly Bears 1/5
why: Power below 0 is read as 0 for most purposes, but adding to it starts from the true value.
rules: [418.5c]
editions: {until: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [3 Island]
    hand: [Befuddle]
script:
  - cast: Befuddle
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/5}}
