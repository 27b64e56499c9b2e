id: indestructible-counter-stops-lethal-damage
title: A creature with an indestructible counter survives lethal damage and keeps the counter
why: The counter grants the keyword for good, and is not used up.
rules: [122.1b, 704.5g]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2, counters: {indestructible: 1}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 2, counters: {indestructible: 1}}}
