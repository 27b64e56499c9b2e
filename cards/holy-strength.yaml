name: Holy Strength
type: Enchantment - Aura
cost: '{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 2}
