id: powerstone
title: A Powerstone's mana casts an artifact and no other spell
why: >-
  The token enters tapped, so it is tried on the next turn, with one Forest beside it.
rules: [111.10h]
editions: {from: 2026}
players:
  alice:
    battlefield: [Forest]
    hand: [Argothian Opportunist, Grizzly Bears, Mind Stone]
    mana: GGG
  bob: {}
script:
  - cast: Argothian Opportunist
  - resolve: all
  - advance: main1
    turn: 2
  - cast: Grizzly Bears
    illegal: true
  - cast: Mind Stone
  - resolve: all
expect:
  objects: {Mind Stone: {zone: battlefield}, Powerstone: {tapped: true}}
