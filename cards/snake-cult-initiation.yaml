name: Snake Cult Initiation
type: Enchantment - Aura
cost: '{3}{B}'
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
    abilities:
    - {kind: keyword, name: poisonous, amount: 3}
