id: absorb-twice-prevents-twice
title: Two instances of absorb each prevent damage
why: Both Slivers give absorb 1, so 1 of the Bolt's 3 damage is dealt.
rules: [702.64c]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [{card: Lymph Sliver, as: hit}, Lymph Sliver]}
script:
  - {cast: Lightning Bolt, targets: [hit]}
  - resolve: all
expect:
  objects: {hit: {damage: 1}}
