id: affinity-counts-only-your-own-artifacts
title: Affinity takes one mana off for each artifact of the caster
why: Alice's two artifacts bring Frogmite down to two mana. Bob's artifact does not make it one.
rules: [702.41a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Ornithopter, 2 Island], hand: [Frogmite]}
  bob: {battlefield: [Memnite]}
script:
  - {cast: Frogmite, pay: [Island], illegal: true}
  - cast: Frogmite
  - resolve: all
expect:
  objects: {Frogmite: {zone: battlefield}}
  count: [{name: Island, tapped: true, is: 2}]
