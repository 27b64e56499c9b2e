name: Crusade
type: Enchantment
cost: '{W}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [white, Creature]
  changes:
  - {kind: modify, power: 1, toughness: 1}
