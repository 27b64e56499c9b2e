id: spell-replaces-its-own-effect-first
title: Memory Lapse puts the spell on the library despite Leyline of the Void
why: >-
  A spell's replacement of its own effect goes first, without any choice. After it the card is no longer
  headed for a graveyard.
rules: [614.15, 616.1a]
editions: {from: 2003}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: [Leyline of the Void, 2 Island]
    hand: [Memory Lapse]
script:
  - cast: Grizzly Bears
  - cast: Memory Lapse
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: library}}
