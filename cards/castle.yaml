name: Castle
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    none: [tapped]
    controller: you
  changes:
  - {kind: modify, toughness: 2}
