id: colored-reduction-comes-off-generic-mana-in-the-end
title: Khalni Hydra's reduction takes a tax off once its green mana is gone
why: >-
  Nine green creatures reduce eight green symbols to nothing, and the ninth takes off the generic mana.
rules: [118.7c]
editions: {from: 2026}
players:
  alice:
    battlefield: [9 Grizzly Bears]
    hand: [Khalni Hydra]
  bob:
    battlefield: [Sphere of Resistance]
script:
  - cast: Khalni Hydra
  - resolve: all
expect:
  objects: {Khalni Hydra: {zone: battlefield}}
