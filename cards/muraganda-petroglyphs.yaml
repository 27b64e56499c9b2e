name: Muraganda Petroglyphs
type: Enchantment
cost: '{3}{G}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, vanilla]
  changes:
  - {kind: modify, power: 2, toughness: 2}
