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
  - kind: remove_types
    types: [Battle, Enchantment, Instant, Kindred, Land, Planeswalker, Scheme, Sorcery]
  - {kind: lose, all: true}
  - kind: set_types
    types: [Insect, Artifact, Creature]
  - {kind: set_size, power: 0, toughness: 1}
  - kind: grant
    keywords: [indestructible]
