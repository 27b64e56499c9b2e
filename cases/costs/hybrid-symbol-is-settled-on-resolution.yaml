id: hybrid-symbol-is-settled-on-resolution
title: Extort's hybrid mana may be paid with black for a white creature
why: >-
  The payer picks a half as the ability resolves.
rules: [118.13b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Syndic of Tithes, Swamp]
    hand: [Ornithopter]
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {Swamp: {tapped: true}}
  players: {alice: {life: 21}, bob: {life: 19}}
