id: finished-saga-is-sacrificed
title: A three-chapter Saga goes with three or more lore counters, and stays with two
why: With no chapter pending, reaching or passing the last chapter's number ends it.
rules: [704.5s, 714.4]
tags: [position-only]
editions: {from: 2019}
players:
  alice:
    battlefield:
      - {card: History of Benalia, as: unfinished, counters: {lore: 2}}
      - {card: History of Benalia, as: finished, counters: {lore: 3}}
  bob: {battlefield: [{card: History of Benalia, as: overshot, counters: {lore: 4}}]}
expect:
  objects:
    unfinished: {zone: battlefield}
    finished: {zone: graveyard}
    overshot: {zone: graveyard}
  stack: []
