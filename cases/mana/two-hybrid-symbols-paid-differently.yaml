id: two-hybrid-symbols-paid-differently
title: Two hybrid symbols can be paid with one mana of each color
why: >-
  Each symbol is paid on its own, with either half.
rules: [107.4e]
examples: [107.4e/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Forest, Plains]
    hand: [Selesnya Guildmage]
  bob: {}
script:
  - cast: Selesnya Guildmage
  - resolve: all
expect:
  objects: {Selesnya Guildmage: {zone: battlefield}}
