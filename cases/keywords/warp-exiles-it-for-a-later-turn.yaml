id: warp-exiles-it-for-a-later-turn
title: A warped permanent is exiled in the end step, and can be cast from there in a later turn
why: The warp cost is for casting from hand, so the second time takes the mana cost, and it then stays.
rules: [702.185a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Red Tiger Mechan]}
  bob: {}
script:
  - {cast: Red Tiger Mechan, costs: [warp]}
  - resolve: all
  - advance: end
  - resolve: all
  - expect: {objects: {Red Tiger Mechan: {zone: exile}}}
  - {advance: main1, turn: 2}
  - {cast: Red Tiger Mechan, costs: [warp], illegal: true}
  - cast: Red Tiger Mechan
  - resolve: all
  - advance: end
expect:
  stack: 0
  objects: {Red Tiger Mechan: {zone: battlefield}, Mountain: {tapped: true}}
