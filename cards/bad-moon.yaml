name: Bad Moon
type: Enchantment
cost: '{1}{B}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [black, Creature]
  changes:
  - {kind: modify, power: 1, toughness: 1}
