name: Favorable Winds
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, flying]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
