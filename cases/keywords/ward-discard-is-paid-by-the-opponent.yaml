id: ward-discard-is-paid-by-the-opponent
title: A ward cost to discard is paid from the hand of the spell's controller
why: Alice discards her Forest so that Murder resolves. Bob keeps his card.
rules: [702.21a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Murder, Forest]}
  bob: {battlefield: [Westgate Regent], hand: [Island]}
script:
  - {cast: Murder, targets: [Westgate Regent]}
  - {resolve: all, choices: [{may: true}, {pick: [Forest], optional: true}]}
expect:
  objects: {Westgate Regent: {zone: graveyard}}
  players: {alice: {hand: 0}, bob: {hand: 1}}
