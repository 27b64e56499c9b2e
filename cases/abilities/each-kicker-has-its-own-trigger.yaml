id: each-kicker-has-its-own-trigger
title: Stormscape Battlemage kicked with white gains life and destroys nothing
why: >-
  Each trigger is linked to one of the two kickers, and only white mana was there to pay with.
rules: [607.2i, 702.33f]
examples: [607.2i/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Plains]
    hand: [Stormscape Battlemage]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Stormscape Battlemage
    costs: [kicker]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield}}
  players: {alice: {life: 23}}
