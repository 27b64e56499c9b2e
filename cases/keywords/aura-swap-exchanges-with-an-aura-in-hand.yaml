id: aura-swap-exchanges-with-an-aura-in-hand
title: Aura swap puts an Aura from hand in its place
why: Holy Strength enters on the Bears as the Wings go to hand.
rules: [702.65a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 3 Island]
    hand: [Holy Strength]
  bob: {}
script:
  - activate: Arcanum Wings
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Holy Strength], optional: true}]}
expect:
  objects: {Arcanum Wings: {zone: hand}, Holy Strength: {attached_to: Grizzly Bears}}
