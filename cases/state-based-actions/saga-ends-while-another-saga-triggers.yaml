id: saga-ends-while-another-saga-triggers
title: A finished Saga is sacrificed while the chapter ability of another is still on the stack
why: A Saga waits only for chapter abilities of which it is the source.
rules: [704.5s]
editions: {from: 2019}
start: {step: draw}
players:
  alice:
    battlefield:
      - {card: History of Benalia, as: old, counters: {lore: 2}}
      - {card: History of Benalia, as: young, counters: {lore: 1}}
  bob: {}
script:
  - advance: main1
    choices: [{order: [old, young]}]
  - resolve: top
expect:
  objects: {old: {zone: graveyard}, young: {zone: battlefield}}
  stack: [{ability: young}]
