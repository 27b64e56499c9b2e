id: aura-that-becomes-a-land-comes-unattached
title: Holy Strength under Song of the Dryads comes off its creature and stays as a land
why: A permanent that is no Aura, Equipment or Fortification cannot stay attached, and is not put anywhere.
rules: [704.5p]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Forest], hand: [Song of the Dryads]}
  bob: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {cast: Song of the Dryads, targets: [Holy Strength]}
  - resolve: top
expect:
  objects: {Holy Strength: {zone: battlefield, attached_to: null}}
