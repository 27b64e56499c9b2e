id: legend-rule-returns-when-mirror-gallery-leaves
title: Two copies of a legend last only as long as Mirror Gallery
why: The Gallery switches the rule off. The first check without it makes their controller keep one.
rules: [704.5j, 704.3]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Plains], hand: [Disenchant]}
  bob:
    battlefield:
      - Mirror Gallery
      - {card: "Isamaru, Hound of Konda", as: kept}
      - {card: "Isamaru, Hound of Konda", as: other, tapped: true}
script:
  - expect: {objects: {kept: {zone: battlefield}, other: {zone: battlefield}}}
  - cast: Disenchant
    targets: [Mirror Gallery]
  - resolve: top
    choices: [{keep: kept, by: bob}]
expect:
  objects:
    Mirror Gallery: {zone: graveyard}
    other: {zone: graveyard}
    kept: {zone: battlefield}
