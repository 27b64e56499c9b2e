id: transfigure-fetches-a-creature-of-the-same-mana-value
title: Transfigure trades the creature for one of the same mana value
why: Fleshwrither has mana value 4, as Hill Giant does and the Bears do not.
rules: [702.71a]
editions: {from: 2026}
players:
  alice: {battlefield: [Fleshwrither, 3 Swamp], library: [Grizzly Bears, Hill Giant]}
  bob: {}
script:
  - activate: Fleshwrither
  - {resolve: all, choices: [{pick: [Hill Giant], refuse: [[Grizzly Bears]]}]}
expect:
  objects: {Fleshwrither: {zone: graveyard}, Hill Giant: {zone: battlefield}}
