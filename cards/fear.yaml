name: Fear
type: Enchantment - Aura
cost: '{B}{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [fear]
