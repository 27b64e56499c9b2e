name: Crippling Blight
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
  - {kind: modify, power: -1, toughness: -1}
- {kind: rule, rule: cant_block, what: host}
