id: cost-increase-must-be-paid
title: Sphere of Resistance makes even a free spell cost 1
why: The increase is added to whatever the spell would cost, including nothing.
rules: [601.2f]
editions: {from: 2000}
players:
  alice: {hand: [Ornithopter, Forest]}
  bob: {battlefield: [Sphere of Resistance]}
script:
  - cast: Ornithopter
    illegal: true
  - play: Forest
  - cast: Ornithopter
expect:
  stack: [Ornithopter]
  objects: {Forest: {tapped: true}}
