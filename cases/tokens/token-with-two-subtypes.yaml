id: token-with-two-subtypes
title: A token described by two creature types has both
why: >-
  Each token is both a Dwarf and a Berserker.
rules: [111.4]
examples: [111.4/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Mountain]
    hand: [Dwarven Reinforcements]
  bob: {}
script:
  - cast: Dwarven Reinforcements
  - resolve: all
expect:
  count: [{token: true, with: {subtypes: [Dwarf, Berserker]}, is: 2}]
