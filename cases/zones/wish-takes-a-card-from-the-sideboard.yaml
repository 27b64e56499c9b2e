id: wish-takes-a-card-from-the-sideboard
title: Burning Wish finds its caster's sorcery in the sideboard, and not one in exile
why: >-
  The sideboard is outside the game, and exile is in it. The card then stays in the game like any other.
rules: [400.11a, 400.11b, 108.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Burning Wish]
    sideboard: [Lava Spike, Pyroclasm]
    exile: [Divination]
  bob:
    sideboard: [Mind Rot]
script:
  - cast: Burning Wish
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Lava Spike], refuse: [[Divination], [Mind Rot]]}]
  - cast: Lava Spike
    targets: [bob]
  - resolve: all
expect:
  objects: {Lava Spike: {zone: graveyard}}
  players: {bob: {life: 17}}
