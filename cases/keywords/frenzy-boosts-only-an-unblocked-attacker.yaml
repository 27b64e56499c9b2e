id: frenzy-boosts-only-an-unblocked-attacker
title: Each instance of frenzy boosts an unblocked attacker
why: Both Slivers have frenzy 1 twice. The unblocked one deals 3, and the blocked one gets nothing.
rules: [702.68a, 702.68b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Frenzy Sliver, as: free}, {card: Frenzy Sliver, as: held}]}
  bob: {battlefield: [Wall of Wood]}
script:
  - attack: [free, held]
  - block: {Wall of Wood: held}
  - advance: end_combat
expect:
  objects: {free: {pt: 3/1}, held: {pt: 1/1}}
  players: {bob: {life: 17}}
