id: finality-counter-exiles-a-dying-creature
title: A creature with a finality counter is exiled by lethal damage, and does not die
why: It never reaches the graveyard, so an ability that watches for deaths stays silent.
rules: [122.1h]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2, counters: {finality: 1}}, Zulaport Cutthroat]}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: exile}}
  stack: []
