id: saga-without-chapters-is-sacrificed
title: A Saga that has lost its abilities is sacrificed at once
why: Without chapters its last chapter counts as 0, which one lore counter has already passed.
rules: [704.5s, 714.2d]
tags: [position-only]
editions: {from: 2019, until: 2019}
players:
  alice:
    battlefield:
      - {card: Opalescence, timestamp: 1}
      - {card: Humility, timestamp: 2}
      - {card: History of Benalia, counters: {lore: 1}, timestamp: 3}
  bob: {}
expect:
  objects: {History of Benalia: {zone: graveyard}}
