id: mana-value-of-hybrid
title: A two-color hybrid symbol adds one to mana value
why: >-
  Plumeveil's three hybrid symbols make 3.
rules: [202.3f]
examples: [202.3f/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Reanimate]
    graveyard: [Plumeveil]
  bob: {}
script:
  - cast: Reanimate
    targets: [Plumeveil]
  - resolve: all
expect:
  players: {alice: {life: 17}}
