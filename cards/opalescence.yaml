name: Opalescence
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Enchantment]
    none: [Aura]
    but: self
  changes:
  - kind: add_types
    types: [Creature]
  - kind: set_size
    power: {kind: stat, stat: mana_value, of: affected}
    toughness: {kind: stat, stat: mana_value, of: affected}
