name: Nyxborn Rollicker
type: Enchantment Creature - Satyr
cost: '{R}'
pt: 1/1
abilities:
- kind: keyword
  name: bestow
  cost: {mana: '{1}{R}'}
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
