id: evolve-ignores-a-newcomer-that-is-no-creature
title: Evolve gives no counter if the newcomer is no longer a creature
why: In response the Giant becomes an enchantment alone, and so has no power or toughness to compare.
rules: [702.100c]
editions: {from: 2026}
players:
  alice: {battlefield: [Cloudfin Raptor, 4 Mountain], hand: [Hill Giant]}
  bob: {battlefield: [4 Island, Vedalken Orrery], hand: [One with the Stars]}
script:
  - cast: Hill Giant
  - resolve: top
  - {cast: One with the Stars, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Cloudfin Raptor: {counters: {}}}
