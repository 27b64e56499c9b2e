name: Intangible Virtue
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature, token]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [vigilance]
