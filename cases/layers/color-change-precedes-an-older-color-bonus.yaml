id: color-change-precedes-an-older-color-bonus
title: A white creature that turns black trades Crusade's bonus for Bad Moon's
why: >-
  Colour is settled before power and toughness, so the newer colour change decides which of the older
  bonuses apply.
rules: [613.1e, 613.1g, 613.9, 611.3b]
examples: [613.9/2, 611.3b/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Savannah Lions, 2 Crusade, Bad Moon, Swamp]
    hand: [Deathlace]
  bob: {}
script:
  - expect: {objects: {Savannah Lions: {pt: 4/3}}}
  - cast: Deathlace
    targets: [Savannah Lions]
  - resolve: all
expect:
  objects: {Savannah Lions: {pt: 3/2, colors: [black]}}
