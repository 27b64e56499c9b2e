name: Nature's Revolt
type: Enchantment
cost: '{3}{G}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Land]
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 2, toughness: 2}
