id: counters-above-a-limit-are-removed
title: Rasputin Dreamweaver with nine dream counters is cut back to seven
why: Only the excess goes, and only of the limited kind. The limit is his alone.
rules: [704.5r, 122.4]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Rasputin Dreamweaver, counters: {dream: 9, +1/+1: 8}}
      - {card: Grizzly Bears, counters: {dream: 9}}
  bob: {}
expect:
  objects:
    Rasputin Dreamweaver: {counters: {dream: 7, +1/+1: 8}}
    Grizzly Bears: {counters: {dream: 9}}
  stack: []
