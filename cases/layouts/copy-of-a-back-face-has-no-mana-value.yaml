id: copy-of-a-back-face-has-no-mana-value
title: A copy of a back face has that face's values and mana value 0
why: >-
  Ratchet Bomb with no counters destroys Clone, and spares the original with its front's mana value of 1.
rules: [707.8, 712.8e, 202.3b]
examples: [202.3b/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island, Ratchet Bomb, {card: Thraben Gargoyle, designations: {transformed: true}}]
    hand: [Clone]
  bob: {}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}]}
  - expect: {objects: {Clone: {pt: 4/2}}}
  - {activate: Ratchet Bomb, ability: 2}
  - resolve: all
expect:
  objects: {Clone: {zone: graveyard}, Ratchet Bomb: {zone: graveyard}, Thraben Gargoyle: {zone: battlefield}}
