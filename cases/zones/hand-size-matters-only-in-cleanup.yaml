id: hand-size-matters-only-in-cleanup
title: An eighth card stays in hand until the cleanup step
why: >-
  The limit of seven is enforced only then.
rules: [402.2]
editions: {from: 2026}
players:
  alice:
    hand: [8 Forest]
  bob: {}
script:
  - advance: end
  - expect: {players: {alice: {hand: 8}}}
  - advance: upkeep
expect:
  players: {alice: {hand: 7, graveyard: 1}}
