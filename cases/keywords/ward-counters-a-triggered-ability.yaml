id: ward-counters-a-triggered-ability
title: Ward counters a triggered ability whose controller does not pay
why: The Kavu's trigger targets the Guard. Alice has no mana left, so it is countered and the Kavu stays.
rules: [702.21a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  bob: {battlefield: [Tomakul Honor Guard]}
script:
  - cast: Flametongue Kavu
  - {resolve: all, choices: [{targets: [Tomakul Honor Guard]}, {may: false, optional: true}]}
expect:
  objects: {Tomakul Honor Guard: {damage: 0}, Flametongue Kavu: {zone: battlefield}}
