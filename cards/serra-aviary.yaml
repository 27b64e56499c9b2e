name: Serra Aviary
type: World Enchantment
cost: '{3}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, flying]
  changes:
  - {kind: modify, power: 1, toughness: 1}
