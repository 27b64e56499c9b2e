id: humility-after-opalescence-makes-everything-small
title: With Humility newer than Opalescence, Humility itself is a 1/1
why: >-
  Humility becomes a creature and removes its own ability, but its effect has begun and goes on to set
  sizes. Being newer, it overrides Opalescence there.
rules: [613.6, 613.4b, 613.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [Opalescence, Glorious Anthem, Serra Angel, 4 Plains]
    hand: [Humility]
  bob: {}
script:
  - cast: Humility
  - resolve: all
expect:
  objects:
    Humility: {types: [Creature, Enchantment], pt: 1/1}
    Glorious Anthem: {pt: 1/1}
    Serra Angel: {pt: 1/1, lacks: [flying]}
    Opalescence: {types: [Enchantment]}
