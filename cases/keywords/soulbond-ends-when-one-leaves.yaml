id: soulbond-ends-when-one-leaves
title: A creature is unpaired when its partner leaves the battlefield
why: With Memnite back in hand, the Forcemage loses its bonus.
rules: [702.95e]
editions: {from: 2026}
players:
  alice: {battlefield: [Trusted Forcemage, Island], hand: [Memnite, Unsummon]}
  bob: {}
script:
  - cast: Memnite
  - {resolve: all, choices: [{may: true}]}
  - expect: {objects: {Trusted Forcemage: {pt: 3/3}}}
  - {cast: Unsummon, targets: [Memnite]}
  - resolve: all
expect:
  objects: {Trusted Forcemage: {pt: 2/2}, Memnite: {zone: hand}}
