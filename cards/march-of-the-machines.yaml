name: March of the Machines
type: Enchantment
cost: '{3}{U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Artifact]
    none: [Creature]
  changes:
  - kind: set_types
    types: [Artifact, Creature]
  - kind: set_size
    power: {kind: stat, stat: mana_value, of: affected}
    toughness: {kind: stat, stat: mana_value, of: affected}
