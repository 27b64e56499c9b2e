id: uneven-counters-change-power-and-toughness-apart
title: Each number on a counter goes to its own characteristic
why: >-
  Two +1/+0 counters and a +0/+1 make a 2/2 into a 4/3. A -0/-2 counter kills a 2/2 whose power is
  untouched.
rules: [122.1a, 704.5f]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+0: 2, +0/+1: 1}}
      - {card: Gray Ogre, counters: {-0/-2: 1}}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 4/3}, Gray Ogre: {zone: graveyard}}
