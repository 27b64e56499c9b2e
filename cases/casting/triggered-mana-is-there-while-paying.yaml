id: triggered-mana-is-there-while-paying
title: One Forest with Wild Growth pays for Grizzly Bears
why: A triggered mana ability resolves at once, so its mana can be spent on the spell being cast.
rules: [605.4a, 601.2g, 605.1b]
examples: [605.4a/1]
editions: {from: 2003}
players:
  alice: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}], hand: [Grizzly Bears]}
  bob: {}
script:
  - {cast: Grizzly Bears, pay: [Forest]}
expect:
  stack: [Grizzly Bears]
  players: {alice: {mana: ""}}
