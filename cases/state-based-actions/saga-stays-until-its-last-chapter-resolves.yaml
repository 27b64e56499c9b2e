id: saga-stays-until-its-last-chapter-resolves
title: A Saga with its last lore counter is sacrificed only after that chapter resolves
why: The check spares a Saga while one of its chapters is waiting or on the stack.
rules: [704.5s, 714.4]
editions: {from: 2019}
start: {step: draw}
players:
  alice: {battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
  bob: {}
script:
  - advance: main1
  - expect:
      objects: {History of Benalia: {zone: battlefield, counters: {lore: 3}}}
      stack: [{ability: History of Benalia}]
  - resolve: top
expect:
  objects: {History of Benalia: {zone: graveyard}}
  stack: []
