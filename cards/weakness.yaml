name: Weakness
type: Enchantment - Aura
cost: '{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: -2, toughness: -1}
