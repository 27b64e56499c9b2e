id: prepare-spell-ignores-the-copys-exceptions
title: The prepare spell of a token copy is as printed, whatever the token's exceptions
why: The token is a green Frog, but Craft with Pride is red, so Blue Elemental Blast counters it.
rules: [722.3c]
examples: [722.3c/1]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Forest, Mountain], hand: [Croaking Counterpart]}
  bob: {battlefield: [Island, Goblin Glasswright], hand: [Blue Elemental Blast]}
script:
  - {cast: Croaking Counterpart, targets: [Goblin Glasswright], pay: [2 Island, Forest]}
  - resolve: all
  - label: {frog: {name: Goblin Glasswright, controller: alice}}
  - {cast: frog, half: Craft with Pride}
  - {cast: Blue Elemental Blast, modes: [1], targets: [{copy: frog}]}
  - resolve: all
expect:
  count: [{name: Treasure, is: 0}]
  objects: {frog: {colors: [green], pt: 1/1}}
