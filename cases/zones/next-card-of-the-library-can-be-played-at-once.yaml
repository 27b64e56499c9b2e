id: next-card-of-the-library-can-be-played-at-once
title: Future Sight lets each new top card be played, and no card under it
why: >-
  The second card is out of reach until the first has gone.
rules: [601.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Future Sight]
    library: [Mountain, Shock, Forest]
    mana: R
  bob: {}
script:
  - cast: Shock
    targets: [bob]
    illegal: true
  - play: Mountain
  - cast: Shock
    targets: [bob]
    pay: [Mountain]
  - resolve: all
expect:
  players: {alice: {library: [Forest]}, bob: {life: 18}}
