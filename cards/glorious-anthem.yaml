name: Glorious Anthem
type: Enchantment
cost: '{1}{W}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
