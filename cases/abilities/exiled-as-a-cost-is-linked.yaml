id: exiled-as-a-cost-is-linked
title: Murktide Regent counts only the cards that were exiled to cast it
why: >-
  An instant that was in exile already is none of them.
rules: [607.2q]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Island]
    hand: [Murktide Regent]
    graveyard: [Shock]
    exile: [Fog]
  bob: {}
script:
  - cast: Murktide Regent
    costs: [delve]
    pay: [6 Island, Shock]
  - resolve: all
expect:
  objects: {Murktide Regent: {counters: {+1/+1: 1}}}
