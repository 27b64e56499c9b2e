name: Serra Ascendant
type: Creature - Human Monk
cost: '{W}'
pt: 1/1
keywords: [lifelink]
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 5, toughness: 5}
  - kind: grant
    keywords: [flying]
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: '>='
    right: 30
