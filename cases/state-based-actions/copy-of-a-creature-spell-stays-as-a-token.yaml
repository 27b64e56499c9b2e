id: copy-of-a-creature-spell-stays-as-a-token
title: A copy of a creature spell resolves into a permanent that stays
why: It turns into a token as it enters, so the check on stray copies no longer concerns it.
rules: [608.3f, 707.10f]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Island], hand: [{card: Ornithopter, as: original}, Double Major]}
  bob: {}
script:
  - cast: original
  - cast: Double Major
    targets: [original]
  - resolve: all
expect:
  objects: {original: {zone: battlefield}}
  players: {alice: {battlefield: 4, graveyard: [Double Major]}}
