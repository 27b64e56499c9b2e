id: spell-moves-to-the-stack-and-is-paid-for
title: A cast creature is on the stack with its cost paid, and not yet on the battlefield
why: Casting moves the card out of the hand and taps the lands. Nothing else happens until it resolves.
rules: [601.2, 601.2a, 601.2g, 405.1]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {}
script:
  - cast: Grizzly Bears
expect:
  stack: [Grizzly Bears]
  objects: {Grizzly Bears: {zone: stack}, Forest: {tapped: true}}
  players: {alice: {hand: 0, mana: ""}}
