name: One with the Stars
type: Enchantment - Aura
cost: '{3}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    any: [Creature, Enchantment]
- kind: continuous
  what: host
  changes:
  - kind: set_types
    types: [Enchantment]
