id: drawing-effect-reaches-only-players-in-range
title: With a limited range, Divine Intervention draws the game for its controller and her neighbours only
why: Those three leave without losing. The two who sit further away play on.
rules: [104.4e, 801.15]
editions: {from: 2014}
range_of_influence: 1
start: {step: end, active: erin}
players:
  alice: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  bob: {}
  carol: {}
  dave: {}
  erin: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  result: ongoing
  players:
    alice: {drew: true, lost: false}
    bob: {drew: true, lost: false}
    carol: {drew: false, lost: false}
    dave: {drew: false, lost: false}
    erin: {drew: true, lost: false}
