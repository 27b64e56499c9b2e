id: equipment-falls-off-when-it-gains-a-forbidden-color
title: Bonesplitter turned black comes off a creature with protection from black
why: The attachment has become illegal. Unlike an Aura, the Equipment stays on the battlefield.
rules: [704.5n, 702.16d]
claims: [cr704.equipment]
editions: {from: 2014}
players:
  alice: {battlefield: [Swamp], hand: [Deathlace]}
  bob: {battlefield: [White Knight, {card: Bonesplitter, attached_to: White Knight}]}
script:
  - cast: Deathlace
    targets: [Bonesplitter]
  - resolve: top
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
