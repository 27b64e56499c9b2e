id: new-targets-may-leave-one-as-it-is
title: Redirect may change one of Arc Trail's targets and keep the other
why: >-
  Any number of the targets may stay.
rules: [115.7d]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Arc Trail]
  bob:
    battlefield: [2 Island, Llanowar Elves]
    hand: [Redirect]
script:
  - cast: Arc Trail
    targets: [bob, Llanowar Elves]
  - cast: Redirect
    targets: [Arc Trail]
    pay: [2 Island]
  - resolve: top
    choices: [{may: true, optional: true}, {targets: [bob, alice], refuse: [[alice, alice]]}]
  - resolve: top
expect:
  players: {alice: {life: 19}, bob: {life: 18}}
