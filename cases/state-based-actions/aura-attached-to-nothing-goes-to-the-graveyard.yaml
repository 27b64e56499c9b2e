id: aura-attached-to-nothing-goes-to-the-graveyard
title: An Aura on nothing goes to the graveyard, though a creature is at hand
why: It does not look for a new host. An enchantment that is no Aura needs none.
rules: [704.5m]
claims: [cr704.aura]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Holy Strength, Grizzly Bears, Glorious Anthem]}
  bob: {}
expect:
  objects:
    Holy Strength: {zone: graveyard}
    Glorious Anthem: {zone: battlefield}
    Grizzly Bears: {pt: 3/3}
