id: indestructible-does-not-save-zero-toughness
title: An indestructible 0/1 with a -1/-1 counter goes to the graveyard
why: The toughness check moves the creature without destroying it.
rules: [704.5f]
claims: [faq.zero-indestructible, cr704.zero-toughness]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Darksteel Myr, counters: {-1/-1: 1}}]}
  bob: {}
expect:
  objects: {Darksteel Myr: {zone: graveyard}}
