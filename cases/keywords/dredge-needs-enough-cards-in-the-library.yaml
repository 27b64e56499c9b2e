id: dredge-needs-enough-cards-in-the-library
title: Dredge cannot be used with too small a library
why: Two cards are too few for dredge 3, so the draw happens even though Alice would like to dredge.
rules: [702.52b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island]
    hand: [Reach Through Mists]
    graveyard: [Greater Mossdog]
    library: [2 Forest]
  bob: {}
script:
  - cast: Reach Through Mists
  - {resolve: all, choices: [{may: true, optional: true}]}
expect:
  players: {alice: {hand: [Forest], library: 1}}
