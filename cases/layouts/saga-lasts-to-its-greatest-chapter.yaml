id: saga-lasts-to-its-greatest-chapter
title: A Saga stays until the greatest of its chapter numbers
why: This one has four chapters, so it outlasts the third.
rules: [714.2d]
editions: {from: 2026}
start: {step: draw}
players:
  alice: {battlefield: [{card: "Summon: G.F. Ifrit", as: saga, counters: {lore: 2}}]}
  bob: {}
script:
  - advance: main1
  - resolve: all
expect:
  objects: {saga: {zone: battlefield, counters: {lore: 3}}}
