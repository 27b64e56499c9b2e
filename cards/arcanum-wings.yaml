name: Arcanum Wings
type: Enchantment - Aura
cost: '{1}{U}'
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
- kind: keyword
  name: aura swap
  cost: {mana: '{2}{U}'}
