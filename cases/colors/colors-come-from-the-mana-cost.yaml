id: colors-come-from-the-mana-cost
title: A card has the colors of the symbols in its mana cost
why: >-
  One color, two colors and no colored symbol at all; a Forest makes green mana but has no cost.
rules: [105.2, 105.2c, 202.2, 202.2a, 202.2b, 202.2c]
examples: [202.2a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Savannah Lions, Watchwolf, Ornithopter, Forest]
  bob: {}
expect:
  objects:
    Savannah Lions: {colors: [white]}
    Watchwolf: {colors: [white, green]}
    Ornithopter: {colors: []}
    Forest: {colors: []}
