id: search-for-a-quality-may-fail
title: A search for a kind of card may find nothing, and cannot find another kind
why: >-
  The library is hidden, so Alice need not find her Island. The Shock is no basic land.
rules: [701.23a, 701.23b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Rampant Growth], library: [Island, Shock]}
  bob: {}
script:
  - cast: Rampant Growth
  - resolve: all
    choices: [{pick: [], refuse: [[Shock]]}]
expect:
  players: {alice: {library: [Island, Shock]}}
