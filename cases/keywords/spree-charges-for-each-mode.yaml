id: spree-charges-for-each-mode
title: Spree adds the cost of each mode chosen
why: Each mode costs {2} more, so four lands pay for one, and both take five.
rules: [702.172a, 700.2h]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Explosive Derailment, Forest]}
  bob: {battlefield: [Hill Giant, Bonesplitter]}
script:
  - {cast: Explosive Derailment, modes: [1, 2], targets: [Hill Giant, Bonesplitter], illegal: true}
  - {cast: Explosive Derailment, modes: [2], targets: [Bonesplitter], legal: true}
  - play: Forest
  - {cast: Explosive Derailment, modes: [1, 2], targets: [Hill Giant, Bonesplitter]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}, Bonesplitter: {zone: graveyard}}
