id: ascend-applies-before-triggers-are-checked
title: A creature that is its own tenth permanent enters with the blessing's bonus
why: The Sentry has power 3 by the time that the Packleader looks at it, so Alice may draw.
rules: [702.131d]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Plains, Garruk's Packleader], hand: [Snubhorn Sentry]}
  bob: {}
script:
  - cast: Snubhorn Sentry
  - {resolve: all, choices: [{may: true}]}
expect:
  players: {alice: {hand: 1}}
