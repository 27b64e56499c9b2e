name: Hopeful Eidolon
type: Enchantment Creature - Spirit
cost: '{W}'
pt: 1/1
keywords: [lifelink]
abilities:
- kind: keyword
  name: bestow
  cost: {mana: '{3}{W}'}
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [lifelink]
