name: Flight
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
  - kind: grant
    keywords: [flying]
