id: two-targets-can-trade-places
title: Redirect may swap Arc Trail's two targets
why: >-
  Only the final choice has to be legal, and not each step on the way.
rules: [115.7e]
examples: [115.7e/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Arc Trail]
  bob:
    battlefield: [2 Island, Runeclaw Bear, Llanowar Elves]
    hand: [Redirect]
script:
  - cast: Arc Trail
    targets: [Runeclaw Bear, Llanowar Elves]
  - cast: Redirect
    targets: [Arc Trail]
    pay: [2 Island]
  - resolve: top
    choices: [{may: true, optional: true}, {targets: [Llanowar Elves, Runeclaw Bear]}]
  - resolve: top
expect:
  objects: {Runeclaw Bear: {zone: battlefield, damage: 1}, Llanowar Elves: {zone: graveyard}}
