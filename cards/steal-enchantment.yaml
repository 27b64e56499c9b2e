name: Steal Enchantment
type: Enchantment - Aura
cost: '{U}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Enchantment]
- kind: continuous
  what: host
  changes:
  - {kind: control}
