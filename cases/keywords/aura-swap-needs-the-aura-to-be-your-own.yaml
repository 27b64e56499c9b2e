id: aura-swap-needs-the-aura-to-be-your-own
title: Aura swap does nothing for a player who does not own the Aura
why: Bob's card cannot go to Alice's hand, so neither half of the exchange happens.
rules: [702.65b]
examples: [702.65b/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears, owner: bob}, 3 Island]
    hand: [Holy Strength]
  bob: {}
script:
  - activate: Arcanum Wings
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Holy Strength], optional: true}]}
expect:
  objects: {Arcanum Wings: {attached_to: Grizzly Bears}, Holy Strength: {zone: hand}}
