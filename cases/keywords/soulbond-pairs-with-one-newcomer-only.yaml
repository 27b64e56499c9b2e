id: soulbond-pairs-with-one-newcomer-only
title: A creature with soulbond pairs with the first newcomer, and not with the second
why: Once the Forcemage is paired with Memnite, it does not trigger for Ornithopter.
rules: [702.95a, 702.95d]
editions: {from: 2026}
players:
  alice: {battlefield: [Trusted Forcemage], hand: [Memnite, Ornithopter]}
  bob: {}
script:
  - cast: Memnite
  - {resolve: all, choices: [{may: true}]}
  - cast: Ornithopter
  - resolve: top
expect:
  stack: 0
  objects: {Trusted Forcemage: {pt: 3/3}, Memnite: {pt: 2/2}, Ornithopter: {pt: 0/2}}
