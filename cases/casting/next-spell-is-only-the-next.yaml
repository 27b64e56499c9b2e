id: next-spell-is-only-the-next
title: Insist protects the next creature spell and not the one after
why: >-
  The effect waits for one such spell, and applies to that one alone.
rules: [611.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Insist, Grizzly Bears, Ornithopter]
  bob:
    battlefield: [4 Island]
    hand: [2 Counterspell]
script:
  - cast: Insist
  - resolve: all
  - cast: Grizzly Bears
  - cast: Counterspell
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Ornithopter
  - cast: Counterspell
    targets: [Ornithopter]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Ornithopter: {zone: graveyard}}
