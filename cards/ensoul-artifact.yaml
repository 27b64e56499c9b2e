name: Ensoul Artifact
type: Enchantment - Aura
cost: '{1}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Artifact]
- kind: continuous
  what: host
  changes:
  - kind: add_types
    types: [Creature]
  - {kind: set_size, power: 5, toughness: 5}
