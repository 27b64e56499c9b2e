id: reinforce-discards-the-card-for-counters
title: Reinforce discards the card to put counters on a creature
why: The card is discarded as a cost, and the Bears get two counters when the ability resolves.
rules: [702.77a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 3 Plains], hand: [Burrenton Bombardier]}
  bob: {}
script:
  - {activate: Burrenton Bombardier, targets: [Grizzly Bears]}
  - expect: {objects: {Burrenton Bombardier: {zone: graveyard}}}
  - resolve: all
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 2}}}
