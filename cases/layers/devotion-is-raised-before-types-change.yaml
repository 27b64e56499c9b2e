id: devotion-is-raised-before-types-change
title: Altar of the Pantheon's devotion makes Purphoros a creature
why: >-
  One red symbol of his own, three on Ball Lightning and the Altar's one are five by the time that types are
  settled.
rules: [700.5a]
examples: [700.5a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: 'Purphoros, God of the Forge', as: god}, Ball Lightning, 3 Mountain]
    hand: [Altar of the Pantheon]
  bob: {}
script:
  - expect: {objects: {god: {is_not: [Creature]}}}
  - cast: Altar of the Pantheon
  - resolve: all
expect:
  objects: {god: {is: [Creature]}}
