name: Blood Moon
type: Enchantment
cost: '{2}{R}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Land]
    none: [Basic]
  changes:
  - kind: set_types
    types: [Mountain]
