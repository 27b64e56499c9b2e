name: Day of Destiny
type: Legendary Enchantment
cost: '{3}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Legendary, Creature]
    controller: you
  changes:
  - {kind: modify, power: 2, toughness: 2}
