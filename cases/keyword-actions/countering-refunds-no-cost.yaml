id: countering-refunds-no-cost
title: A countered spell does nothing, and what was paid for it is gone
why: >-
  The spell goes to the graveyard without drawing. The creature sacrificed for it stays there too, and the
  land stays tapped.
rules: [701.6a, 701.6b]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Swamp], hand: [Village Rites]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Village Rites
    choices: [{pick: [Grizzly Bears], optional: true}]
  - {cast: Counterspell, targets: [Village Rites]}
  - resolve: all
expect:
  objects: {Swamp: {tapped: true}}
  players: {alice: {hand: 0, mana: "", graveyard: [Grizzly Bears, Village Rites]}}
