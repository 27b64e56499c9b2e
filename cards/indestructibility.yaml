name: Indestructibility
type: Enchantment - Aura
cost: '{3}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [permanent]
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [indestructible]
