id: damage-from-two-spells-adds-up-to-lethal
title: Two Shocks in one turn kill a 6/4
why: >-
  Marked damage adds up, and is lethal once it reaches toughness. The Japanese summary says that it has to
  exceed toughness, which is wrong.
rules: [704.5g, 120.6]
claims: [sbe.lethal, cr704.lethal]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [{card: Shock, as: first}, {card: Shock, as: second}]}
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: first
    targets: [Craw Wurm]
  - resolve: top
  - expect: {objects: {Craw Wurm: {zone: battlefield, pt: 6/4, damage: 2}}}
  - cast: second
    targets: [Craw Wurm]
  - resolve: top
expect:
  objects: {Craw Wurm: {zone: graveyard}}
