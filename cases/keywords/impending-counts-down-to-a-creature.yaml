id: impending-counts-down-to-a-creature
title: Cast for its impending cost, a permanent is no creature until its time counters are gone
why: It enters with four, and loses one in each of Alice's end steps, the last in her fourth turn.
rules: [702.176a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Overlord of the Mistmoors]}
  bob: {}
script:
  - {cast: Overlord of the Mistmoors, costs: [impending]}
  - resolve: all
  - expect: {objects: {Overlord of the Mistmoors: {counters: {time: 4}, types: [Enchantment]}}}
  - {advance: main1, turn: 2}
  - expect: {objects: {Overlord of the Mistmoors: {counters: {time: 3}}}}
  - {advance: end, turn: 6}
  - resolve: all
expect:
  objects: {Overlord of the Mistmoors: {counters: {}, types: [Enchantment, Creature]}}
