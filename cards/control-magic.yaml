name: Control Magic
type: Enchantment - Aura
cost: '{2}{U}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: control}
