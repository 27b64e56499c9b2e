name: Hyena Umbra
type: Enchantment - Aura
cost: '{W}'
keywords: [umbra armor]
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [first strike]
