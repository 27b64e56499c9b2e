id: land-can-be-played-again-in-the-players-next-turn
title: A player who has played a land can play the next one in their next turn, and not before
why: One land is allowed in each of a player's own turns. Bob's turn in between gives Alice none.
rules: [305.2, 305.3]
editions: {from: 2014}
players:
  alice: {hand: [Forest, Mountain]}
  bob: {}
script:
  - {play: Mountain, legal: true}
  - play: Forest
  - {play: Mountain, illegal: true}
  - {advance: main1, turn: 1}
  - {play: Mountain, illegal: true}
  - {advance: main1, turn: 2}
  - play: Mountain
expect:
  count: [{zone: battlefield, controller: alice, is: 2}]
  objects: {Mountain: {zone: battlefield}}
