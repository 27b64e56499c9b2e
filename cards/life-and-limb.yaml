name: Life and Limb
type: Enchantment
cost: '{3}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    any: [Forest, Saproling]
  changes:
  - kind: add_types
    types: [Creature, Saproling, Land, Forest]
  - kind: set_colors
    colors: [green]
  - {kind: set_size, power: 1, toughness: 1}
