id: craft-takes-a-card-from-the-graveyard
title: Craft's material can be a card in its controller's graveyard
why: A bare card type means a permanent or a card there.
rules: [702.167b]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Inverted Iceberg], graveyard: [Ornithopter]}
  bob: {}
script:
  - activate: Inverted Iceberg
  - resolve: all
expect:
  objects: {Inverted Iceberg: {pt: 6/6}, Ornithopter: {zone: exile}}
