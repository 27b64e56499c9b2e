id: warp-card-waits-out-the-turn
title: A card that warp has exiled cannot be cast in the same turn, even with flash
why: The Orrery would allow it in the end step. In the next upkeep it can be cast.
rules: [702.185a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain, Vedalken Orrery], hand: [Red Tiger Mechan]}
  bob: {}
script:
  - {cast: Red Tiger Mechan, costs: [warp]}
  - resolve: all
  - advance: end
  - resolve: all
  - {cast: Red Tiger Mechan, illegal: true}
  - advance: upkeep
  - cast: Red Tiger Mechan
expect:
  stack: [Red Tiger Mechan]
