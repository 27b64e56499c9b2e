name: Living Lands
type: Enchantment
cost: '{3}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Forest]
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 1, toughness: 1}
