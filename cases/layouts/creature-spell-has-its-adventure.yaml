id: creature-spell-has-its-adventure
title: An adventurer card cast as a creature has an Adventure
why: Edgewall Innkeeper draws for the Merfolk, and not for the Ornithopter.
rules: [715.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, Edgewall Innkeeper], hand: [Ornithopter, Merfolk Secretkeeper]}
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Merfolk Secretkeeper
  - resolve: all
expect:
  players: {alice: {hand: 1}}
