id: wicked-role
title: A Wicked Role gives +1/+1 and drains each opponent when it goes
why: >-
  It falls off its dead creature, and that triggers it.
rules: [111.10q]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, 7 Swamp]
    hand: [Eriette's Whisper, Murder]
  bob: {}
script:
  - cast: Eriette's Whisper
    targets: [bob, Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 3/3}}}
  - cast: Murder
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 19}}
