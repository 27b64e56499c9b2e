id: counterspell-can-be-countered
title: The last of three spells resolves first, so a countered Counterspell does nothing
why: Alice's answer is on top and removes Bob's before it can resolve.
rules: [117.7, 405.2, 405.5]
editions: {from: 2000}
players:
  alice: {battlefield: [5 Island], hand: [Divination, {card: Counterspell, as: second}]}
  bob: {battlefield: [2 Island], hand: [{card: Counterspell, as: first}]}
script:
  - cast: Divination
  - cast: first
    targets: [Divination]
  - cast: second
    targets: [first]
  - resolve: top
  - expect: {stack: [Divination], objects: {first: {zone: graveyard}, second: {zone: graveyard}}}
  - resolve: top
expect:
  players: {alice: {hand: 2}}
