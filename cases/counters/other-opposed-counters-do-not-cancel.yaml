id: other-opposed-counters-do-not-cancel
title: A +1/+1 counter does not cancel a -0/-1 counter, nor +2/+2 a -1/-1
why: Just those two exact kinds pair off. Any others stay and apply.
rules: [704.5q, 122.1a]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+1: 1, -0/-1: 1}}
      - {card: Gray Ogre, counters: {+2/+2: 1, -1/-1: 1}}
  bob: {}
expect:
  objects:
    Grizzly Bears: {pt: 3/2, counters: {+1/+1: 1, -0/-1: 1}}
    Gray Ogre: {pt: 3/3, counters: {+2/+2: 1, -1/-1: 1}}
