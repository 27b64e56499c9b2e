name: Kasmina's Transmutation
type: Enchantment - Aura
cost: '{1}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: lose, all: true}
  - {kind: set_size, power: 1, toughness: 1}
