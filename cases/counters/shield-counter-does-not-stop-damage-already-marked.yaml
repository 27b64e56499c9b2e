id: shield-counter-does-not-stop-damage-already-marked
title: A creature with lethal damage dies despite a shield counter
why: The counter answers new damage and destruction by an effect. A state-based action is neither.
rules: [122.1c, 704.5g]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2, counters: {shield: 1}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
