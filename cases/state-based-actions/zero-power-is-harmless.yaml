id: zero-power-is-harmless
title: Creatures with no power, or less than none, stay
why: Only toughness keeps a creature alive.
rules: [704.5f]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Ornithopter, {card: Phyrexian Walker, counters: {-1/-1: 2}}]}
  bob: {}
expect:
  objects: {Ornithopter: {zone: battlefield}, Phyrexian Walker: {zone: battlefield}}
