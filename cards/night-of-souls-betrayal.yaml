name: Night of Souls' Betrayal
type: Legendary Enchantment
cost: '{2}{B}{B}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - {kind: modify, power: -1, toughness: -1}
