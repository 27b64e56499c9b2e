id: gift-on-a-permanent-is-a-trigger
title: A permanent's promised card is drawn when its enters trigger resolves
why: Bob has nothing for the other trigger to destroy, and he draws only after the creature has entered.
rules: [702.174b, 702.174e]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest], hand: [Scrapshooter]}
  bob: {}
script:
  - {cast: Scrapshooter, costs: [gift]}
  - resolve: top
  - expect: {stack: 1, players: {bob: {hand: 0}}}
  - resolve: all
expect:
  players: {alice: {hand: 0}, bob: {hand: 1}}
