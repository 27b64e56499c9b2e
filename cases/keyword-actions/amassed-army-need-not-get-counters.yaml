id: amassed-army-need-not-get-counters
title: The amassed Army is the one chosen, even if it can get no counters
why: >-
  Solemnity keeps the counters off. With the Anthem the Army is a 1/1, so Bob mills one card.
rules: [701.47c]
editions: {from: 2026}
players:
  alice: {battlefield: [Solemnity, Glorious Anthem, 4 Island], hand: [Surrounded by Orcs]}
  bob: {}
script:
  - {cast: Surrounded by Orcs, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {graveyard: 1}}
