name: Unable to Scream
type: Enchantment - Aura
cost: '{U}'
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
  - kind: add_types
    types: [Toy, Artifact, Creature]
  - {kind: set_size, power: 0, toughness: 2}
- {kind: rule, rule: cant_become, what: host, word: face up}
