id: target-of-a-spell-is-changed
title: Deflection must move a spell to another legal target
why: >-
  The old target may not be kept while there is another.
rules: [115.7, 115.7a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Shock]
  bob:
    battlefield: [4 Island, Hill Giant]
    hand: [Deflection]
script:
  - cast: Shock
    targets: [bob]
  - cast: Deflection
    targets: [Shock]
  - resolve: top
    choices: [{targets: [alice], refuse: [[bob]]}]
  - resolve: top
expect:
  players: {alice: {life: 18}, bob: {life: 20}}
