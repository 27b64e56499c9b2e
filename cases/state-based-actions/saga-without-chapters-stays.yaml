id: saga-without-chapters-stays
title: A Saga that has lost its abilities is not sacrificed
why: >-
  Opalescence makes it a creature and Humility removes its chapters. The check now skips a Saga that has
  none.
rules: [704.5s, 714.4]
tags: [position-only]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Opalescence, timestamp: 1}
      - {card: Humility, timestamp: 2}
      - {card: History of Benalia, counters: {lore: 3}, timestamp: 3}
  bob: {}
expect:
  objects: {History of Benalia: {zone: battlefield}}
