name: Darksteel Mutation
type: Enchantment - Aura
cost: '{1}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: set_types
    types: [Artifact, Creature, Insect]
  - kind: remove_types
    types: [Battle, Enchantment, Kindred, Land, Planeswalker]
  - {kind: lose, all: true}
  - kind: grant
    keywords: [indestructible]
  - {kind: set_size, power: 0, toughness: 1}
