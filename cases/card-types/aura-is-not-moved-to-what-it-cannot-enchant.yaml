id: aura-is-not-moved-to-what-it-cannot-enchant
title: An Aura that is moved to a creature with protection from it stays where it is
why: >-
  The Knight cannot be enchanted by a white Aura, so the attaching does nothing.
rules: [303.4j]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Black Knight, 4 Island]
    hand: [Aura Finesse]
  bob: {}
script:
  - cast: Aura Finesse
    targets: [Holy Strength, Black Knight]
  - resolve: all
expect:
  objects: {Holy Strength: {zone: battlefield, attached_to: Grizzly Bears}}
  players: {alice: {hand: 1}}
