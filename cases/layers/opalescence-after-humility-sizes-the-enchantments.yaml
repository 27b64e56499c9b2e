id: opalescence-after-humility-sizes-the-enchantments
title: With Opalescence newer than Humility, Humility is a 4/4 and still works
why: >-
  Opalescence sets the enchantments' sizes last, and Humility's begun effect still makes other creatures
  1/1. The Anthem is a creature now, and loses its ability before it can apply.
rules: [613.6, 613.4b, 613.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [Humility, Glorious Anthem, Serra Angel, 4 Plains]
    hand: [Opalescence]
  bob: {}
script:
  - cast: Opalescence
  - resolve: all
expect:
  objects: {Humility: {pt: 4/4}, Glorious Anthem: {pt: 3/3}, Serra Angel: {pt: 1/1, lacks: [flying]}}
