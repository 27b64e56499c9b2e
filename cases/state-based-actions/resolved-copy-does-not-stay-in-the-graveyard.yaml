id: resolved-copy-does-not-stay-in-the-graveyard
title: A copy of Shock deals its damage and leaves nothing in the graveyard
why: A resolved copy leaves the stack like any instant, and cannot last anywhere else.
rules: [704.5e, 707.10a]
claims: [cr704.copy]
editions: {from: 2003}
players:
  alice: {battlefield: [Mountain, 2 Island], hand: [Shock, Twincast]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - cast: Twincast
    targets: [Shock]
  - resolve: all
expect:
  players: {alice: {graveyard: [Shock, Twincast], exile: []}, bob: {life: 16}}
