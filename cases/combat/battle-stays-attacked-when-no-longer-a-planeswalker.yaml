id: battle-stays-attacked-when-no-longer-a-planeswalker
title: An attacked battle that stops being a planeswalker as well still takes the damage
why: >-
  It is removed from combat only if it stops being both. The Aura is made up, as no real card gives the type.
rules: [506.4e]
editions: {from: 2026}
cards:
  - name: Borrowed Spark
    cost: "{1}"
    type: Enchantment - Aura
    text: |-
      Enchant permanent
      Enchanted permanent is a planeswalker in addition to its other types.
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Invasion of Dominaria, as: siege, counters: {defense: 5, loyalty: 3}, protector: bob}
      - {card: Borrowed Spark, attached_to: siege}
      - 2 Forest
    hand: [Naturalize]
  bob: {}
script:
  - attack: {Grizzly Bears: siege}
  - {cast: Naturalize, targets: [Borrowed Spark]}
  - advance: end_combat
expect:
  objects: {siege: {types: [Battle], counters: {defense: 3, loyalty: 3}}, Borrowed Spark: {zone: graveyard}}
