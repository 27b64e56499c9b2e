id: surveil-buries-the-card-picked
title: Surveilling may put the top card into the graveyard
why: >-
  The Shock goes, so the draw that follows takes the Island.
rules: [701.25a]
editions: {from: 2026}
players:
  alice: {mana: U, hand: [Consider], library: [Shock, Island]}
  bob: {}
script:
  - cast: Consider
  - resolve: all
    choices: [{pick: [Shock]}]
expect:
  objects: {Shock: {zone: graveyard}, Island: {zone: hand}}
