id: all-three-players-lose-at-once
title: Three players who lose in one check draw
why: The last seat does not win by outlasting the others, as all three losses are one event.
rules: [104.4a]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {life: 0}
  bob: {life: -1}
  carol: {life: 0}
expect:
  result: draw
