name: Song of the Dryads
type: Enchantment - Aura
cost: '{2}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [permanent]
- kind: continuous
  what: host
  changes:
  - kind: set_types
    types: [Forest, Land]
  - kind: set_colors
    colors: []
