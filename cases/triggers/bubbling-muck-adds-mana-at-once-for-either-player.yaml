id: bubbling-muck-adds-mana-at-once-for-either-player
title: After Bubbling Muck, a Swamp gives either player two mana without using the stack
why: A trigger that adds mana when a land is tapped for mana resolves on the spot.
rules: [605.4a]
claims: [combat.bubbling-muck]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Swamp, as: first}, {card: Swamp, as: second}, Forest], hand: [Bubbling Muck]}
  bob: {battlefield: [{card: Swamp, as: theirs}]}
script:
  - {cast: Bubbling Muck, pay: [first]}
  - resolve: all
  - activate: second
  - expect: {stack: [], players: {alice: {mana: BB}}}
  - activate: Forest
  - activate: theirs
expect:
  stack: []
  players: {alice: {mana: BBG}, bob: {mana: BB}}
