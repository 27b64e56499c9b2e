id: unprepared-permanent-has-no-spell
title: A permanent that an effect makes unprepared loses the designation
why: Biblioplex Tomekeeper's second mode takes it away.
rules: [722.3b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Biblioplex Tomekeeper]}
  bob: {battlefield: [{card: Goblin Glasswright, designations: {prepared: true}}]}
script:
  - cast: Biblioplex Tomekeeper
  - {resolve: all, choices: [{modes: [2]}, {targets: [Goblin Glasswright]}]}
expect:
  objects: {Goblin Glasswright: {designations: {prepared: false}}}
