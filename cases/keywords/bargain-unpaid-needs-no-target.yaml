id: bargain-unpaid-needs-no-target
title: A spell that is not bargained lacks the target of its bargained part
why: Alice has no land to target, and casts it from her pool.
rules: [702.166d]
editions: {from: 2026}
players:
  alice: {mana: G, hand: [Brave the Wilds], library: [Forest, Shock]}
  bob: {}
script:
  - cast: Brave the Wilds
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  players: {alice: {hand: [Forest]}}
