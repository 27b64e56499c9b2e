id: gained-ability-is-copied-again
title: An ability gained as part of copying is copied by a later copy
why: >-
  Clone copies the Shapeshifter with its ability. With the Shapeshifter gone, Clone becomes the Ornithopter
  that enters next.
rules: [707.9a]
examples: [707.9a/1]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Unstable Shapeshifter], hand: [Memnite, Clone, Unsummon, Ornithopter]}
  bob: {}
script:
  - cast: Memnite
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Unstable Shapeshifter]}]}
  - {cast: Unsummon, targets: [Unstable Shapeshifter]}
  - resolve: all
  - cast: Ornithopter
  - resolve: all
expect:
  objects: {Clone: {pt: 0/2, has: [flying]}, Unstable Shapeshifter: {zone: hand}}
