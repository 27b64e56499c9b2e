name: Living Plane
type: World Enchantment
cost: '{2}{G}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Land]
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 1, toughness: 1}
