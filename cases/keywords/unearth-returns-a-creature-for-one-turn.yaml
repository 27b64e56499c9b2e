id: unearth-returns-a-creature-for-one-turn
title: An unearthed creature attacks at once and is exiled in the end step
why: It has haste, and the delayed trigger exiles it.
rules: [702.84a]
editions: {from: 2026}
players:
  alice: {battlefield: [Swamp], graveyard: [Dregscape Zombie]}
  bob: {}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - attack: [Dregscape Zombie]
  - advance: end
  - resolve: all
expect:
  objects: {Dregscape Zombie: {zone: exile}}
  players: {bob: {life: 18}}
