id: reduction-leaves-colored-mana
title: Two generic reductions take Grizzly Bears down to its green mana and no further
why: A reduction in generic mana has no effect on a colored symbol.
rules: [601.2f, 118.7a]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Helm of Awakening], hand: [Grizzly Bears, Forest]}
  bob: {}
script:
  - cast: Grizzly Bears
    illegal: true
  - play: Forest
  - cast: Grizzly Bears
expect:
  stack: [Grizzly Bears]
  objects: {Forest: {tapped: true}}
  players: {alice: {mana: ""}}
