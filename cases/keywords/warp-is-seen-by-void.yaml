id: warp-is-seen-by-void
title: A spell cast for its warp cost was warped this turn
why: Nothing has left the battlefield as the end step begins, and the Skittermaw triggers all the same.
rules: [702.185c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Insatiable Skittermaw], hand: [Red Tiger Mechan]}
  bob: {}
script:
  - {cast: Red Tiger Mechan, costs: [warp]}
  - resolve: all
  - {advance: end, choices: [{order: [Insatiable Skittermaw, Red Tiger Mechan]}]}
  - resolve: all
expect:
  objects: {Insatiable Skittermaw: {counters: {+1/+1: 1}}}
