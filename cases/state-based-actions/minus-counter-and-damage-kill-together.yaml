id: minus-counter-and-damage-kill-together
title: A 3/3 with a -1/-1 counter dies of 2 damage
why: Neither would do alone, but the damage is lethal for the 2/2 that it has become.
rules: [704.5g]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Hill Giant, damage: 2, counters: {-1/-1: 1}}]}
  bob: {}
expect:
  objects: {Hill Giant: {zone: graveyard}}
  sba_rounds: [{lethal-damage: [Hill Giant]}]
