name: Honor of the Pure
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [white, Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
