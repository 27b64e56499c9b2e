name: Gaea's Anthem
type: Enchantment
cost: '{1}{G}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
