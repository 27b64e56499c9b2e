id: indestructible-does-not-save-a-planeswalker-without-loyalty
title: An indestructible planeswalker with no loyalty goes to the graveyard
why: The loyalty check does not destroy.
rules: [704.5i, 701.8b]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Garruk Wildspeaker, counters: {loyalty: 0}}
      - {card: Indestructibility, attached_to: Garruk Wildspeaker}
  bob: {}
expect:
  objects: {Garruk Wildspeaker: {zone: graveyard}, Indestructibility: {zone: graveyard}}
