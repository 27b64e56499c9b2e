name: Mind Control
type: Enchantment - Aura
cost: '{3}{U}{U}'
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
