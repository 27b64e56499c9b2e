name: Lifelink
type: Enchantment - Aura
cost: '{W}'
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
    keywords: [lifelink]
