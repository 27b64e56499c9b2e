id: countered-flashback-spell-is-exiled
title: A countered flashback spell is exiled
why: However it leaves the stack, a spell cast with flashback goes to exile.
rules: [702.34a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], graveyard: [Think Twice]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Think Twice, costs: [flashback]}
  - {cast: Counterspell, targets: [Think Twice]}
  - resolve: all
expect:
  objects: {Think Twice: {zone: exile}}
  players: {alice: {hand: 0}}
