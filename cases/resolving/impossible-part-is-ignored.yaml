id: impossible-part-is-ignored
title: A player with one card discards it when told to discard two
why: >-
  The instruction is carried out as far as it can be.
rules: [101.3, 609.3]
examples: [609.3/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  bob:
    hand: [Forest]
script:
  - cast: Mind Rot
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {hand: 0, graveyard: [Forest]}}
