id: planeswalker-without-loyalty-goes-to-the-graveyard
title: A planeswalker with no loyalty goes to the graveyard, and one with 1 stays
why: Its loyalty is the counters on it, whatever number is printed.
rules: [704.5i, 122.1e]
claims: [cr704.loyalty]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Jace Beleren, counters: {loyalty: 0}}
      - {card: Garruk Wildspeaker, counters: {loyalty: 1}}
  bob: {}
expect:
  objects:
    Jace Beleren: {zone: graveyard}
    Garruk Wildspeaker: {zone: battlefield, counters: {loyalty: 1}}
