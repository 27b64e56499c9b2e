name: Agility
type: Enchantment - Aura
cost: '{1}{R}'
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
    keywords: [flanking]
