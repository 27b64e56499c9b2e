id: enchant-limits-the-target-of-an-aura
title: An Aura can target only what its enchant ability names
why: Holy Strength enchants a creature, so the land is no legal target.
rules: [702.5a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Plains], hand: [Holy Strength]}
  bob: {}
script:
  - {cast: Holy Strength, targets: [Plains], illegal: true}
  - {cast: Holy Strength, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Holy Strength: {attached_to: Grizzly Bears}}
