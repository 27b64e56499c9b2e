name: Nyxborn Unicorn
type: Enchantment Creature - Unicorn
cost: '{1}{W}'
pt: 2/2
keywords: [mentor]
abilities:
- kind: keyword
  name: bestow
  cost: {mana: '{3}{W}'}
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2, toughness: 2}
  - kind: grant
    keywords: [mentor]
