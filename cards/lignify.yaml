name: Lignify
type: Kindred Enchantment - Treefolk Aura
cost: '{1}{G}'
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
  - kind: set_types
    types: [Treefolk]
  - {kind: set_size, power: 0, toughness: 4}
