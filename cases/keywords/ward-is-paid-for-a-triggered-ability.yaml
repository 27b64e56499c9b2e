id: ward-is-paid-for-a-triggered-ability
title: A triggered ability gets past ward when its controller pays
why: Alice pays {2} with her last two lands, and the Kavu's trigger kills the Guard.
rules: [702.21a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain], hand: [Flametongue Kavu]}
  bob: {battlefield: [Tomakul Honor Guard]}
script:
  - cast: Flametongue Kavu
  - {resolve: all, choices: [{targets: [Tomakul Honor Guard]}, {may: true}]}
expect:
  objects: {Tomakul Honor Guard: {zone: graveyard}}
  count: [{name: Mountain, tapped: true, is: 6}]
