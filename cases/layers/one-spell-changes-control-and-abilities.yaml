id: one-spell-changes-control-and-abilities
title: Act of Treason's control applies before an older static ability, and its haste with it
why: >-
  Control is settled in its own layer, so the older Levitation gives flying in the layer where haste is
  gained.
rules: [613.6]
examples: [613.6/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Levitation, 3 Mountain]
    hand: [Act of Treason]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Act of Treason
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {controller: alice, has: [flying, haste]}}
