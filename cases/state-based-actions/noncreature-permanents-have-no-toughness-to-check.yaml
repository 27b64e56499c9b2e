id: noncreature-permanents-have-no-toughness-to-check
title: A land with damage and an enchantment with a -1/-1 counter stay
why: Having no toughness is not having a toughness of 0. Both checks concern creatures only.
rules: [704.5f, 704.5g]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Forest, damage: 3}, {card: Glorious Anthem, counters: {-1/-1: 1}}]}
  bob: {}
expect:
  objects:
    Forest: {zone: battlefield}
    Glorious Anthem: {zone: battlefield, counters: {-1/-1: 1}}
