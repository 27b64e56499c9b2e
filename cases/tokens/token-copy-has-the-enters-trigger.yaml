id: token-copy-has-the-enters-trigger
title: A token that copies Venerable Monk gains life as it enters
why: >-
  It enters with the copied abilities, so its own trigger sees it arrive.
rules: [707.2, 603.6a, 111.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Venerable Monk, 3 Island]
    hand: [Cackling Counterpart]
  bob: {}
script:
  - cast: Cackling Counterpart
    targets: [Venerable Monk]
  - resolve: all
expect:
  players: {alice: {life: 22, battlefield: 5}}
