name: Evil Presence
type: Enchantment - Aura
cost: '{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Land]
- kind: continuous
  what: host
  changes:
  - kind: set_types
    types: [Swamp]
