name: Curse of Death's Hold
type: Enchantment - Aura Curse
cost: '{3}{B}{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [player]
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: host
  changes:
  - {kind: modify, power: -1, toughness: -1}
