name: Enchanted Evening
type: Enchantment
cost: '{3}{W/U}{W/U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [permanent]
  changes:
  - kind: add_types
    types: [Enchantment]
