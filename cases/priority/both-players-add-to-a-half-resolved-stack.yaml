id: both-players-add-to-a-half-resolved-stack
title: After one spell resolves, each player may cast another on top of those still waiting
why: >-
  The stack does not resolve all at once. The active player gets priority after every resolution, even of
  the opponent's spell, and the opponent gets it next.
rules: [117.3b, 117.4]
claims: [combat.between-resolutions]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Plains, Forest], hand: [Savannah Lions, Giant Growth]}
  bob: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
script:
  - cast: Savannah Lions
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: top
  - expect: {stack: [Savannah Lions], priority: alice}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: top
  - pass: alice
  - {cast: Lightning Bolt, targets: [Hill Giant]}
  - expect: {stack: [Lightning Bolt, Savannah Lions]}
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 6/6, damage: 5}, Savannah Lions: {zone: battlefield}}
