name: Humility
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - {kind: lose, all: true}
  - {kind: set_size, power: 1, toughness: 1}
